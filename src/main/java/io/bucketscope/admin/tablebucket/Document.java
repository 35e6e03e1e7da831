package io.bucketscope.admin.tablebucket;

import static java.util.stream.Collectors.joining;
import static org.jooq.impl.DSL.count;

import io.bucketscope.base.problem.Fault;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileCopyUtils;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A body and its faults. Scalars are read as text, so that YAML does not turn a column called {@code no} into false. */
public final class Document {

    private static final int MOST_BYTES = 1 << 20;
    private static final int DEEPEST = 20;
    private static final int MOST_ALIASES = 1000;
    private static final int MOST_VALUES = 200_000;
    private static final int MOST_FAULTS = 1000;

    /** JSON may escape a slash, which YAML 1.1 refuses. */
    private static final Pattern ESCAPED_SLASH = Pattern.compile("(?<!\\\\)\\\\/");

    private final Set<Fault> faults = new LinkedHashSet<>();
    private int values;

    private Document() {}

    /** Throws if the reader noted any fault, so the reader may return an incomplete result after one. */
    public static <T> T read(InputStream body, Function<Value, T> reader) {
        Document document = new Document();
        Node root = document.parse(textOf(body), "");
        T result = reader.apply(new Value(document, null, "", 1, root));
        if (!document.faults.isEmpty()) {
            throw document.refusal();
        }
        return result;
    }

    void add(Fault fault) {
        faults.add(fault);
        if (faults.size() == MOST_FAULTS) {
            throw refusal().withFix("Only the first 1,000 faults are listed.");
        }
    }

    @Nullable
    Node parse(String text, String path) {
        LoaderOptions limits = new LoaderOptions();
        limits.setNestingDepthLimit(DEEPEST);
        limits.setMaxAliasesForCollections(MOST_ALIASES);
        try {
            Node root = new Yaml(limits)
                    .compose(new StringReader(ESCAPED_SLASH.matcher(text).replaceAll("/")));
            count(root, 0);
            return root;
        } catch (MarkedYAMLException malformed) {
            Mark mark = malformed.getProblemMark();
            Integer line = mark == null ? null : lineOf(mark);
            String reason = Stream.of(malformed.getContext(), malformed.getProblem())
                    .filter(Objects::nonNull)
                    .collect(joining(", "));
            throw Problem.invalidBody(List.of(new Fault(path, line, "is not valid YAML or JSON: " + reason)));
        } catch (ReaderException | IllegalArgumentException unprintable) {
            throw Problem.invalidBody(
                    List.of(new Fault(path, null, "holds a control character, or an escape that is no character")));
        } catch (YAMLException pastALimit) {
            throw tooLarge();
        }
    }

    static int lineOf(Mark mark) {
        return mark.getLine() + 1;
    }

    /** Enforces the limits with aliases expanded, since a few of them can stand for billions of values, or for a loop. */
    private void count(@Nullable Node node, int depth) {
        if (++values > MOST_VALUES || depth > DEEPEST) {
            throw tooLarge();
        }
        if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                count(entry.getValueNode(), depth + 1);
            }
        } else if (node instanceof SequenceNode sequence) {
            sequence.getValue().forEach(item -> count(item, depth + 1));
        }
    }

    private Problem refusal() {
        return Problem.invalidBody(faults.stream()
                .sorted(Comparator.comparing(Fault::line, Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList());
    }

    private static String textOf(InputStream body) {
        try {
            byte[] bytes = body.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw tooLarge();
            }
            return FileCopyUtils.copyToString(new UnicodeReader(new ByteArrayInputStream(bytes)));
        } catch (CharacterCodingException otherEncoding) {
            throw ProblemType.INVALID_BODY.because("The body is not UTF-8.").withFix("Save the file as UTF-8.");
        } catch (IOException broken) {
            throw ProblemType.INVALID_BODY.because("The body broke off before its end.");
        }
    }

    private static Problem tooLarge() {
        return ProblemType.BODY_TOO_LARGE.because(
                "The body is past a limit: 1 MiB, 20 levels, 1,000 aliases, or 200,000 values with its aliases written out.");
    }
}
