package io.bucketscope.base.caller;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.util.List;
import org.springframework.util.PatternMatchUtils;

/**
 * The part of a caller's rights that shapes an answer. Callers with equal ones may share executions.
 *
 * @param buckets patterns in which {@code *} stands for any text
 */
public record Visibility(boolean audit, List<String> buckets) {

    public static final String EVERY_BUCKET = "*";

    public Visibility {
        buckets = buckets.contains(EVERY_BUCKET)
                ? List.of(EVERY_BUCKET)
                : buckets.stream().distinct().sorted().toList();
    }

    public boolean sees(String bucket) {
        return buckets.stream().anyMatch(pattern -> PatternMatchUtils.simpleMatch(pattern, bucket));
    }

    public boolean seesEveryBucket() {
        return buckets.contains(EVERY_BUCKET);
    }

    /** Refuses before anything is looked up, so that the reply does not tell whether the bucket exists. */
    public void requireBucket(String bucket) {
        if (!sees(bucket)) {
            throw ProblemType.BUCKET_NOT_ALLOWED.because(
                    "Bucket " + Problem.quote(bucket) + " is outside your bucket patterns.");
        }
    }

    public void requireEveryBucket(String what) {
        if (!seesEveryBucket()) {
            throw ProblemType.BUCKET_NOT_ALLOWED.because(
                    what + " concerns the whole account, so it needs a caller who may see every bucket.");
        }
    }

    public void requireAudit(String what) {
        if (!audit) {
            throw ProblemType.MISSING_SCOPE.because(what + " needs the scope 'audit'.");
        }
    }
}
