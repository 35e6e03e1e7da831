package io.bucketscope.backend.demo.simulator;

import static java.util.Objects.requireNonNull;

import io.bucketscope.core.catalog.Versioning;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Holds a bucket's real state, and writes the journal that S3 would write for each change to it. */
public final class SimulatedBucket {

    private static final HexFormat HEX = HexFormat.of();

    private final String name;
    private final Random random;
    /** Each key's versions, oldest first. */
    private final Map<String, List<Version>> versions = new LinkedHashMap<>();
    /** By the version's join key, and then by name. */
    private final Map<String, Map<String, Note>> notes = new LinkedHashMap<>();

    private final List<Event> journal = new ArrayList<>();
    private Versioning versioning = Versioning.NEVER_ENABLED;
    private Numbering numbering = Numbering.BY_VERSION;
    private Duration disorder = Duration.ZERO;
    private long sequence;

    public SimulatedBucket(String name, Random random) {
        this.name = name;
        this.random = random;
    }

    public void setVersioning(Versioning versioning) {
        this.versioning = versioning;
    }

    public void setNumbering(Numbering numbering) {
        this.numbering = numbering;
    }

    /** From now on, a record's time is up to this much earlier or later than its change. */
    public void setDisorder(Duration disorder) {
        this.disorder = disorder;
    }

    public void put(Actor actor, Instant time, String key, Content content) {
        add(actor, time, key, content);
    }

    /** A delete without a version id: it places a marker, unless the bucket never had versioning. */
    public void delete(Actor actor, Instant time, String key) {
        if (versioning == Versioning.NEVER_ENABLED) {
            deleteVersion(actor, time, key, null);
        } else {
            add(actor, time, key, null);
        }
    }

    /** S3 records this even if there was no such version. */
    public void deleteVersion(Actor actor, Instant time, String key, @Nullable String versionId) {
        String number = find(key, versionId).map(this::nextSequenceNumber).orElseGet(this::nextSequenceNumber);
        remove(key, versionId);
        journal.add(new Event("DELETE", recordTime(time), actor, randomId(), key, versionId, number, null, null));
    }

    /** Changes the tags or the storage class of the key's current object, if it has one. */
    public void update(Actor actor, Instant time, String key, UnaryOperator<Content> change) {
        current(key).ifPresent(version -> updateVersion(actor, time, key, version.id(), change));
    }

    /** As {@link #update}, for any version that is not a delete marker. */
    public void updateVersion(
            Actor actor, Instant time, String key, @Nullable String versionId, UnaryOperator<Content> change) {
        find(key, versionId).filter(version -> !version.isMarker()).ifPresent(old -> {
            Version updated = new Version(
                    key,
                    old.id(),
                    nextSequenceNumber(old),
                    old.lastModified(),
                    change.apply(requireNonNull(old.content())),
                    old.joinKey());
            List<Version> ofKey = versionsOf(key);
            ofKey.set(ofKey.indexOf(old), updated);
            record("UPDATE_METADATA", actor, time, updated);
        });
    }

    /** Annotates the key's current object, if it has one. */
    public void annotate(Actor actor, Instant time, String key, String noteName, String text) {
        current(key).ifPresent(version -> {
            Note note = new Note(version, noteName, text, nextSequenceNumber(version), time);
            notes.computeIfAbsent(requireNonNull(version.joinKey()), joinKey -> new LinkedHashMap<>())
                    .put(noteName, note);
            journal.add(new Event(
                    "CREATE_ANNOTATION",
                    recordTime(time),
                    actor,
                    randomId(),
                    key,
                    version.id(),
                    note.sequenceNumber(),
                    null,
                    note));
        });
    }

    /** Only changes made after S3 Metadata was enabled are in the journal. */
    public void startJournal() {
        journal.clear();
    }

    public Optional<Version> current(String key) {
        List<Version> ofKey = versionsOf(key);
        return ofKey.isEmpty()
                ? Optional.empty()
                : Optional.of(ofKey.get(ofKey.size() - 1)).filter(version -> !version.isMarker());
    }

    /** Oldest first. */
    public List<Version> versionsOf(String key) {
        return versions.getOrDefault(key, List.of());
    }

    public Collection<List<Version>> versionsByKey() {
        return Collections.unmodifiableCollection(versions.values());
    }

    /** What an inventory table that had caught up would hold now. */
    public List<Version> versions() {
        return versions.values().stream().flatMap(List::stream).toList();
    }

    public List<Note> notes() {
        return notes.values().stream()
                .flatMap(byName -> byName.values().stream())
                .toList();
    }

    public List<Event> journal() {
        return Collections.unmodifiableList(journal);
    }

    public String name() {
        return name;
    }

    public Versioning versioning() {
        return versioning;
    }

    /** @param content null for a delete marker */
    private void add(Actor actor, Instant time, String key, @Nullable Content content) {
        String id = versioning == Versioning.ENABLED ? randomId() : null;
        String joinKey = content == null ? null : randomId();
        Version version =
                new Version(key, id, nextSequenceNumber(), time.truncatedTo(ChronoUnit.SECONDS), content, joinKey);
        if (id == null) {
            remove(key, null);
        }
        versions.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(version);
        record(content == null ? "DELETE" : "CREATE", actor, time, version);
    }

    private void record(String recordType, Actor actor, Instant time, Version version) {
        journal.add(new Event(
                recordType,
                recordTime(time),
                actor,
                randomId(),
                version.key(),
                version.id(),
                version.sequenceNumber(),
                version,
                null));
    }

    private Optional<Version> find(String key, @Nullable String versionId) {
        return versionsOf(key).stream()
                .filter(version -> Objects.equals(version.id(), versionId))
                .findFirst();
    }

    private void remove(String key, @Nullable String versionId) {
        find(key, versionId).ifPresent(version -> {
            versionsOf(key).remove(version);
            notes.remove(version.joinKey());
        });
    }

    private Instant recordTime(Instant time) {
        return disorder.isZero() ? time : time.plusMillis(random.nextLong(-disorder.toMillis(), disorder.toMillis()));
    }

    private String nextSequenceNumber() {
        return Numbering.first(++sequence);
    }

    private String nextSequenceNumber(Version about) {
        return numbering.following(about.sequenceNumber(), ++sequence);
    }

    private String randomId() {
        return HEX.toHexDigits(random.nextLong());
    }
}
