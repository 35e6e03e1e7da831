package io.bucketscope.standin;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Just enough XML for requests that the SDK wrote. */
public final class Xml {

    private Xml() {}

    /** The content of the first element with this name, or null. */
    public static String content(String xml, String element) {
        Matcher found = Pattern.compile("<%1$s(?: [^>]*)?>(.*?)</%1$s>".formatted(element), Pattern.DOTALL)
                .matcher(xml);
        return found.find() ? found.group(1) : null;
    }

    static String element(String name, Object content) {
        return content == null ? "" : "<%1$s>%2$s</%1$s>".formatted(name, content);
    }
}
