package io.bucketscope.feature.inventory;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.KeyValue;
import io.bucketscope.base.parameter.Parameter;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.question.bucket.BucketQuestion;
import io.bucketscope.core.versions.Versions;
import io.bucketscope.feature.price.StorageClass;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * One lifecycle rule with one action, checked as S3 would check it.
 *
 * @param target null for an expiry
 * @param retained how many of a key's newest noncurrent versions the rule spares
 * @param filters as S3's JSON has them under {@code And}
 */
record LifecycleRule(
        @Nullable StorageClass target, boolean noncurrent, long days, long retained, Map<String, Object> filters) {

    private enum Action {
        TRANSITION,
        EXPIRE
    }

    private static final String GREATER_THAN = "ObjectSizeGreaterThan";
    private static final String LESS_THAN = "ObjectSizeLessThan";
    private static final String TAGS = "Tags";

    private static final Parameter<Action> ACTION = Parameter.required(
            "action",
            Format.oneOf(Action.class),
            "`transition` moves versions `to` a class, and `expire` deletes them.",
            "expire");

    private static final Parameter<Long> DAYS = Parameter.required(
            "days",
            Format.wholeNumber(0, 36_500),
            "Days since a version was created, or for a noncurrent one since its successor was.",
            "365");

    private static final Parameter<StorageClass> TO = Parameter.optional(
            "to",
            Format.oneOf(StorageClass.names(StorageClass.STANDARD::transitionsTo))
                    .map(StorageClass::valueOf),
            "The class of a transition.");

    private static final Parameter<String> VERSIONS = Parameter.optional(
                    Selection.VERSIONS.name(),
                    Format.oneOf("current", "noncurrent"),
                    "Which versions the rule acts on.")
            .orElse("current");

    private static final Parameter<Long> RETAINED = Parameter.optional(
            "newerNoncurrentVersions",
            Format.wholeNumber(1, 100),
            "With `versions=noncurrent`: how many of each key's newest to spare.");

    private static final Parameter<KeyValue> TAG = Parameter.repeatable(
            ObjectFilter.TAG.name(),
            KeyValue.FORMAT.map(LifecycleRule::requireValue),
            "All of these tags, each `KEY=VALUE`.");

    static final List<Parameter<?>> PARAMETERS = List.of(
            ACTION,
            DAYS,
            TO,
            VERSIONS,
            RETAINED,
            BucketQuestion.PREFIX,
            TAG,
            ObjectFilter.MIN_SIZE,
            ObjectFilter.MAX_SIZE);

    static LifecycleRule of(Arguments arguments) {
        StorageClass target = arguments.find(TO).orElse(null);
        boolean noncurrent = arguments.get(Selection.VERSIONS) == Versions.NONCURRENT;
        long days = arguments.get(DAYS);
        require(
                (arguments.get(ACTION) == Action.TRANSITION) == (target != null),
                "action=transition needs to, the storage class, and action=expire takes none.");
        require(noncurrent || !arguments.has(RETAINED), "newerNoncurrentVersions goes only with versions=noncurrent.");
        require(target != null || days > 0, "days is 0, and S3 expires nothing before 1 day.");
        return new LifecycleRule(
                target, noncurrent, days, arguments.find(RETAINED).orElse(0L), filtersOf(arguments));
    }

    /** S3 adds the days and rounds up to the next midnight, so what is due today is from before this. */
    Instant dueBefore(Instant now) {
        return now.truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(days));
    }

    /** With versioning, such a rule only places delete markers. */
    boolean expiresCurrent() {
        return target == null && !noncurrent;
    }

    /** A filter on size takes the place of S3's default, which is to leave small objects where they are. */
    boolean skipsSmallObjects() {
        return target != null && !filters.containsKey(GREATER_THAN) && !filters.containsKey(LESS_THAN);
    }

    /** One element of a lifecycle configuration's {@code Rules}. Without an id, it cannot clash with those that are there. */
    String json() {
        Map<String, Object> action = new TreeMap<>(Map.of(noncurrent ? "NoncurrentDays" : "Days", days));
        if (retained > 0) {
            action.put("NewerNoncurrentVersions", retained);
        }
        if (target != null) {
            action.put("StorageClass", target);
        }
        Map<String, Object> rule = new LinkedHashMap<>(Map.of("Status", "Enabled"));
        rule.put("Filter", filter());
        rule.put(
                (noncurrent ? "NoncurrentVersion" : "") + (target == null ? "Expiration" : "Transitions"),
                target == null ? action : List.of(action));
        return JsonMapper.shared().writeValueAsString(rule);
    }

    /** S3 wants {@code And} around two conditions or more, and refuses it around one. */
    private Map<String, Object> filter() {
        List<?> tags = (List<?>) filters.getOrDefault(TAGS, List.of());
        if (filters.size() > 1 || tags.size() > 1) {
            return Map.of("And", filters);
        }
        return tags.isEmpty() ? filters : Map.of("Tag", tags.get(0));
    }

    /** The request's bounds on size are inclusive, and S3's are not. */
    private static Map<String, Object> filtersOf(Arguments arguments) {
        Map<String, Object> filters = new LinkedHashMap<>();
        arguments
                .find(BucketQuestion.PREFIX)
                .filter(prefix -> !prefix.isEmpty())
                .ifPresent(prefix -> filters.put("Prefix", prefix));
        List<KeyValue> tags = arguments.all(TAG);
        require(
                tags.stream().map(KeyValue::key).distinct().count() == tags.size(),
                "tag names a key twice, which a rule may not.");
        if (!tags.isEmpty()) {
            filters.put(
                    TAGS,
                    tags.stream()
                            .map(tag -> new TreeMap<>(Map.of("Key", tag.key(), "Value", requireNonNull(tag.value()))))
                            .toList());
        }
        arguments
                .find(ObjectFilter.MIN_SIZE)
                .filter(size -> size > 0)
                .ifPresent(size -> filters.put(GREATER_THAN, size - 1));
        arguments
                .find(ObjectFilter.MAX_SIZE)
                .ifPresent(
                        size -> filters.put(LESS_THAN, BigInteger.valueOf(size).add(BigInteger.ONE)));
        return filters;
    }

    private static KeyValue requireValue(KeyValue tag) {
        if (tag.value() == null) {
            throw new BadValue("has no value, and a rule cannot match a key alone; write KEY=VALUE");
        }
        return tag;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw ProblemType.INVALID_PARAMETER.because(otherwise);
        }
    }
}
