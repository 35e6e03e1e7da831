package io.bucketscope.core.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;

/** AWS's limits on annotations, which are checked here first so that the message can name the fault. */
public final class AnnotationLimits {

    public static final int MOST_ON_A_VERSION = 1000;

    private static final int LONGEST_NAME = 512;
    private static final int LARGEST_PAYLOAD = 1 << 20;
    private static final Pattern NAME_CHARACTERS = Pattern.compile("[\\p{L}\\p{M}\\p{Nd}_.-]+");

    public interface AnyName {
        Format<String> FORMAT = Format.of(name -> {
            if (!NAME_CHARACTERS.matcher(Format.literal(name, LONGEST_NAME)).matches()) {
                throw new BadValue("is not one or more letters, digits, underscores, periods and hyphens");
            }
            return name;
        });
    }

    /** AWS's own annotations may be read. */
    public interface WritableName {
        Format<String> FORMAT = AnyName.FORMAT.map(name -> {
            if (name.matches("(?is)(aws|s3).*")) {
                throw new BadValue("starts with aws or s3, and S3 reserves those");
            }
            return name;
        });
    }

    private AnnotationLimits() {}

    public static String payload(InputStream body) throws IOException {
        byte[] bytes = body.readNBytes(LARGEST_PAYLOAD + 1);
        if (bytes.length > LARGEST_PAYLOAD) {
            throw ProblemType.BODY_TOO_LARGE.because("An annotation's payload is at most 1 MiB.");
        }
        if (bytes.length == 0) {
            throw ProblemType.INVALID_BODY
                    .because("An annotation's payload may not be empty.")
                    .withFix("Send it as the request's body, or use DELETE to remove one.");
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException malformed) {
            throw ProblemType.INVALID_BODY.because("An annotation's payload must be UTF-8 text.");
        }
    }

    public static Problem tooMany() {
        return ProblemType.TOO_MANY_ANNOTATIONS
                .because("An object version may have 1,000 annotations, and this one has them.")
                .withFix("Delete one first.");
    }
}
