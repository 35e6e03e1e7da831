package io.bucketscope.truth;

import static io.bucketscope.truth.RandomHistory.pick;
import static io.bucketscope.truth.Rows.row;
import static java.util.stream.Collectors.toMap;

import io.bucketscope.backend.demo.simulator.Note;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** The annotation questions' answers, worked out from a simulated bucket's own state. */
record AnnotationTruth(SimulatedBucket bucket, Filter<Note> shared, Filter<Note> search) {

    /** Each JSON path, and the same as a JSON pointer. */
    private static final Map<String, String> PATHS = new TreeMap<>(Map.of(
            "$.state",
            "/state",
            "$.try",
            "/try",
            "$.at",
            "/at",
            "$.at.step",
            "/at/step",
            "$.tags[1]",
            "/tags/1",
            "$['a b']",
            "/a b",
            "$[0]",
            "/0",
            "$",
            ""));

    static AnnotationTruth random(SimulatedBucket bucket, Random random) {
        String prefix = pick(random, RandomHistory.FOLDERS);
        String name = pick(random, RandomHistory.NOTE_NAMES);
        String part = pick(random, List.of("%", "\"", "FAILED", "\n"));
        String path = pick(random, List.copyOf(PATHS.keySet()));
        String[] where = pick(
                        random,
                        List.of(
                                "$.state=FAILED",
                                "$.try=2",
                                "$.try=1.5",
                                "$.at.step=a=b",
                                "$['a b']=true",
                                "$.tags[1]=y",
                                "$.at=null",
                                "$=42"))
                .split("=", 2);
        Filter<Note> versions = random.nextBoolean()
                ? Filter.of("versions", "all", any -> true)
                : new Filter<>(
                        List.of(),
                        note -> bucket.current(note.on().key())
                                .filter(now -> now.joinKey().equals(note.on().joinKey()))
                                .isPresent());
        return new AnnotationTruth(
                bucket,
                versions.and(Filter.someOf(
                        random,
                        List.of(Filter.of(
                                "prefix", prefix, note -> note.on().key().startsWith(prefix))))),
                Filter.someOf(
                        random,
                        List.of(
                                Filter.of("name", name, note -> note.name().equals(name)),
                                Filter.of("contains", part, note -> note.text().contains(part)),
                                Filter.of("where", path, note -> !at(note, path).isMissingNode()),
                                Filter.of(
                                        "where",
                                        where[0] + "=" + where[1],
                                        note -> at(note, where[0]).isValueNode()
                                                && !at(note, where[0]).isNull()
                                                && at(note, where[0]).asString().equals(where[1])))));
    }

    String[] searchParameters() {
        return shared.and(search)
                .with(PATHS.keySet().stream()
                        .flatMap(path -> Stream.of("extract", path))
                        .toArray(String[]::new));
    }

    List<JsonNode> annotations() {
        return bucket.notes().stream()
                .filter(shared.and(search).test())
                .sorted(Comparator.comparing((Note note) -> note.on().key(), Rows.UTF_8_ORDER)
                        .thenComparing(Note::name)
                        .thenComparing(Note::sequenceNumber, Comparator.reverseOrder()))
                .map(note -> row(
                        "key",
                        note.on().key(),
                        "versionId",
                        note.on().id(),
                        "name",
                        note.name(),
                        "textValue",
                        note.text(),
                        "size",
                        note.size(),
                        "lastModifiedDate",
                        note.lastModified(),
                        "extracted",
                        PATHS.keySet().stream().collect(toMap(path -> path, path -> at(note, path)))))
                .toList();
    }

    List<JsonNode> names() {
        return Rows.group(bucket.notes().stream().filter(shared.test()).toList(), Note::name).entrySet().stream()
                .map(named -> row(
                        "name",
                        named.getKey(),
                        "annotations",
                        named.getValue().size(),
                        "bytes",
                        named.getValue().stream().mapToLong(Note::size).sum()))
                .sorted(Rows.most("annotations").thenComparing(Rows.text("name")))
                .toList();
    }

    private static JsonNode at(Note note, String path) {
        try {
            return JsonMapper.shared().readTree(note.text()).at(PATHS.get(path));
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }
}
