package io.bucketscope.admin.tablebucket;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.problem.Fault;
import io.bucketscope.base.problem.Problem;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A place in a document. An invalid value is noted as a fault and then treated as absent, so that reading can go on. */
public final class Value {

    private static final int LONGEST_TEXT = 2048;
    private static final int LONGEST_KEY = 255;

    private final Document document;
    private final @Nullable Value parent;
    private final String key;
    private final int line;
    private final @Nullable Node node;
    private @Nullable Map<String, Value> members;

    Value(Document document, @Nullable Value parent, String key, int line, @Nullable Node node) {
        this.document = document;
        this.parent = parent;
        this.key = key;
        this.line = line;
        this.node = node == null || node.getTag().equals(Tag.NULL) ? null : node;
    }

    /** Its key in the mapping that holds it. */
    public String key() {
        return key;
    }

    public String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        return above.isEmpty() || parent.node instanceof SequenceNode ? above + key : above + "." + key;
    }

    public boolean isPresent() {
        return node != null;
    }

    /** @param message words that follow the path */
    public void fault(String message) {
        document.add(new Fault(path(), line, message));
    }

    public Value required() {
        // A parent that is not a mapping has been reported already.
        if (node == null && (parent == null || parent.node == null || parent.node instanceof MappingNode)) {
            fault("is required");
        }
        return this;
    }

    /** Expects a mapping with no other keys than these. */
    public Value only(String... keys) {
        members().values().stream()
                .filter(member -> !List.of(keys).contains(member.key))
                .forEach(member -> member.fault("is an unknown key. Use " + String.join(", ", keys)));
        return this;
    }

    public Value get(String name) {
        return requireNonNullElse(members().get(name), new Value(document, this, name, line, null));
    }

    public boolean has(String name) {
        return members().containsKey(name);
    }

    /** The values of a mapping whose keys are names, in the document's order. */
    public List<Value> entries(int least, int most) {
        int size = members().size();
        if (node instanceof MappingNode && (size < least || size > most)) {
            fault("has %d entries, and must have from %d to %d".formatted(size, least, most));
        }
        return members().values().stream().limit(most).toList();
    }

    public List<Value> items() {
        if (!(node instanceof SequenceNode sequence)) {
            expected("a list");
            return List.of();
        }
        List<Node> items = sequence.getValue();
        return IntStream.range(0, items.size())
                .mapToObj(i -> child("[" + i + "]", items.get(i), items.get(i)))
                .toList();
    }

    public <T> Optional<T> as(Format<T> format) {
        if (!(node instanceof ScalarNode scalar)) {
            expected("a single value. Put text that begins with { or [ in quotes");
        } else if (!scalar.getTag().startsWith(Tag.PREFIX)) {
            fault("has the tag " + Problem.quote(scalar.getTag().getValue()) + ", which means nothing here");
        } else if (scalar.getValue().length() > LONGEST_TEXT) {
            fault("is longer than " + LONGEST_TEXT + " characters");
        } else {
            return read(scalar.getValue().strip(), format, "is %s, which %s");
        }
        return Optional.empty();
    }

    public Optional<Integer> asNumber(int least, int most) {
        return as(Format.wholeNumber(least, most)).map(Math::toIntExact);
    }

    /** Returns the key, and notes a fault unless it has this format. */
    public String checkedKey(Format<?> format) {
        read(key, format, "has the name %s, which %s");
        return key;
    }

    /** Parses a text value as a document of its own, so that one file can be embedded in another. */
    public Value parsedIfText() {
        return node instanceof ScalarNode text
                ? new Value(document, parent, key, line, document.parse(text.getValue(), path()))
                : this;
    }

    private <T> Optional<T> read(String text, Format<T> format, String complaint) {
        try {
            return Optional.of(format.read(text));
        } catch (BadValue bad) {
            fault(complaint.formatted(Problem.quote(text), bad.getMessage()));
            return Optional.empty();
        }
    }

    private Map<String, Value> members() {
        if (members == null) {
            members = membersOf(node);
        }
        return members;
    }

    private Map<String, Value> membersOf(@Nullable Node source) {
        Map<String, Value> found = new LinkedHashMap<>();
        if (!(source instanceof MappingNode mapping)) {
            expected("a mapping of keys to values");
            return found;
        }
        Set<String> written = new HashSet<>();
        for (NodeTuple entry : mapping.getValue()) {
            if (!(entry.getKeyNode() instanceof ScalarNode name)
                    || name.getValue().length() > LONGEST_KEY) {
                fault("has a key that is not text of up to " + LONGEST_KEY + " characters");
                continue;
            }
            Value member = child(name.getValue(), name, entry.getValueNode());
            if (!written.add(member.key)) {
                member.fault("is a duplicate key");
            } else if (name.getTag().equals(Tag.MERGE)) {
                mergedBy(entry).forEach(other -> membersOf(other).forEach(found::putIfAbsent));
            } else {
                found.put(member.key, member);
            }
        }
        return found;
    }

    /** The mappings that YAML's {@code <<} brings in. */
    private static List<Node> mergedBy(NodeTuple entry) {
        return entry.getValueNode() instanceof SequenceNode several
                ? several.getValue()
                : List.of(entry.getValueNode());
    }

    private Value child(String childKey, Node start, Node content) {
        return new Value(document, this, childKey, Document.lineOf(start.getStartMark()), content);
    }

    private void expected(String what) {
        if (node != null) {
            fault("must be " + what);
        }
    }
}
