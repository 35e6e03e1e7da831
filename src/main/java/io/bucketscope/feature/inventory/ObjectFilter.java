package io.bucketscope.feature.inventory;

import static io.bucketscope.core.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.core.catalog.MetadataColumns.IS_MARKER;
import static io.bucketscope.core.catalog.MetadataColumns.LAST_MODIFIED_DATE;
import static io.bucketscope.core.catalog.MetadataColumns.OBJECT_TAGS;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static io.bucketscope.core.catalog.MetadataColumns.STORAGE_CLASS;
import static io.bucketscope.core.catalog.MetadataColumns.USER_METADATA;
import static java.util.Objects.requireNonNull;
import static org.jooq.impl.DSL.coalesce;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.noCondition;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.KeyValue;
import io.bucketscope.base.parameter.Parameter;
import io.bucketscope.base.parameter.Sizes;
import io.bucketscope.base.parameter.Times;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.SnapshotReader;
import io.bucketscope.feature.price.StorageClass;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The filters on what a version is like. Those on its key are {@link InventoryQuestion}'s. */
final class ObjectFilter {

    private static final String UNENCRYPTED = "NONE";

    private static final Parameter<String> CLASS = Parameter.repeatable(
            "storageClass", Format.oneOf(StorageClass.names(any -> true)), "Any of these storage classes.");
    static final Parameter<Long> MIN_SIZE =
            Parameter.optional("minSize", Sizes.LOWER_BOUND, "At least this large: " + Sizes.FORMS + ".");
    static final Parameter<Long> MAX_SIZE = Parameter.optional("maxSize", Sizes.UPPER_BOUND, "At most this large.");
    private static final Parameter<Instant> MODIFIED_AFTER =
            Parameter.optional("modifiedAfter", Times.FORMAT, "Modified at or after: " + Times.FORMS + ".");
    private static final Parameter<Instant> MODIFIED_BEFORE =
            Parameter.optional("modifiedBefore", Times.FORMAT, "Modified before this time.");
    static final Parameter<KeyValue> TAG = Parameter.repeatable(
            "tag", KeyValue.FORMAT, "All of these tags, each `KEY=VALUE` or `KEY`. Write `\\=` for a `=` in the key.");
    private static final Parameter<String> MISSING_TAG =
            Parameter.repeatable("missingTag", Format.NON_EMPTY_TEXT, "None of these tag keys.");
    private static final Parameter<KeyValue> METADATA = Parameter.repeatable(
            "metadata",
            KeyValue.FORMAT,
            "All of this user metadata, written like `tag`. S3 stores the keys in lower case, without `x-amz-meta-`.");
    private static final Parameter<String> ENCRYPTION = Parameter.repeatable(
            "encryption",
            Format.oneOf(UNENCRYPTED, "SSE-S3", "SSE-KMS", "DSSE-KMS", "SSE-C"),
            "Any of these kinds of encryption.");

    static final List<Parameter<?>> PARAMETERS =
            List.of(CLASS, MIN_SIZE, MAX_SIZE, MODIFIED_AFTER, MODIFIED_BEFORE, TAG, MISSING_TAG, METADATA, ENCRYPTION);

    private static final Map<Parameter<?>, Field<?>> COLUMNS = Map.ofEntries(
            Map.entry(CLASS, STORAGE_CLASS),
            Map.entry(MIN_SIZE, SIZE),
            Map.entry(MAX_SIZE, SIZE),
            Map.entry(MODIFIED_AFTER, LAST_MODIFIED_DATE),
            Map.entry(MODIFIED_BEFORE, LAST_MODIFIED_DATE),
            Map.entry(TAG, OBJECT_TAGS),
            Map.entry(MISSING_TAG, OBJECT_TAGS),
            Map.entry(METADATA, USER_METADATA),
            Map.entry(ENCRYPTION, ENCRYPTION_STATUS));

    private static final Field<Boolean> MATCHES = Sql.column("matches", Boolean.class);

    private final List<Condition> atScan = new ArrayList<>();
    /** The date is compared later, because a journal row may have to take it from its record. */
    private final List<Condition> onDate = new ArrayList<>();

    ObjectFilter(Arguments arguments) {
        if (arguments.has(CLASS)) {
            atScan.add(STORAGE_CLASS.in(arguments.all(CLASS)));
        }
        if (arguments.has(ENCRYPTION)) {
            atScan.add(encryption().in(arguments.all(ENCRYPTION)));
        }
        arguments.find(MIN_SIZE).map(SIZE::ge).ifPresent(atScan::add);
        arguments.find(MAX_SIZE).map(SIZE::le).ifPresent(atScan::add);
        arguments.all(TAG).forEach(tag -> atScan.add(has(OBJECT_TAGS, tag)));
        arguments.all(MISSING_TAG).forEach(key -> atScan.add(lacksTag(key)));
        arguments.all(METADATA).forEach(entry -> atScan.add(has(USER_METADATA, entry)));
        arguments.find(MODIFIED_AFTER).ifPresent(time -> onDate.add(LAST_MODIFIED_DATE.ge(Sql.timestamp(time))));
        arguments.find(MODIFIED_BEFORE).ifPresent(time -> onDate.add(LAST_MODIFIED_DATE.lt(Sql.timestamp(time))));
    }

    /** Only the filters that a listing can settle. */
    static ObjectFilter withoutDetails(Arguments arguments) {
        return new ObjectFilter(arguments.without(PARAMETERS.stream()
                .filter(filter -> SnapshotReader.DETAILS.contains(COLUMNS.get(filter)))
                .toList()));
    }

    static List<Field<?>> columnsNeeded(Arguments arguments) {
        return PARAMETERS.stream()
                .filter(arguments::has)
                .<Field<?>>map(filter -> requireNonNull(COLUMNS.get(filter)))
                .toList();
    }

    static void check(Arguments arguments) {
        arguments.requireOrdered(MIN_SIZE, MAX_SIZE);
        arguments.requireOrdered(MODIFIED_AFTER, MODIFIED_BEFORE);
    }

    /** A delete marker has no encryption either, but it is no unencrypted object. */
    static Field<String> encryption() {
        return DSL.when(DSL.not(IS_MARKER), coalesce(ENCRYPTION_STATUS, inline(UNENCRYPTED)));
    }

    /** The fields, and what {@link #condition} needs. Tag maps are reduced to one flag at the scan, and travel no further. */
    List<Field<?>> carrying(Field<?>... fields) {
        List<Field<?>> carried = new ArrayList<>(List.of(fields));
        if (!atScan.isEmpty()) {
            carried.add(DSL.and(atScan).as(MATCHES));
        }
        if (!onDate.isEmpty()) {
            carried.add(LAST_MODIFIED_DATE);
        }
        return carried;
    }

    Condition condition() {
        return onDate.stream().reduce(atScan.isEmpty() ? noCondition() : DSL.condition(MATCHES), Condition::and);
    }

    /** An object without tags has an empty map. NULL means that it was gone before S3 could capture them. */
    private static Condition lacksTag(String key) {
        return Sql.mapValue(OBJECT_TAGS, key).isNull().and(IS_MARKER.or(OBJECT_TAGS.isNotNull()));
    }

    private static Condition has(Field<?> map, KeyValue entry) {
        Field<String> value = Sql.mapValue(map, entry.key());
        return entry.value() == null ? value.isNotNull() : value.eq(entry.value());
    }
}
