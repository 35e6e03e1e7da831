package io.bucketscope.admin.setup;

import io.bucketscope.base.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

record Check(
        @Schema(example = "workgroup") String name,
        Result result,
        String detail,

        @Schema(description = "Set when something should be done.") @Nullable
        String fix) {

    enum Result {
        PASS,
        WARN,
        FAIL,
        /** It does not apply, or an earlier step failed. */
        SKIPPED
    }

    /** What a check found. The checklist adds the check's name. */
    record Verdict(Result result, String detail, @Nullable String fix) {

        static Verdict pass(String detail) {
            return new Verdict(Result.PASS, detail, null);
        }

        static Verdict skipped(String why) {
            return new Verdict(Result.SKIPPED, why, null);
        }

        static Verdict of(Result result, Problem problem) {
            return new Verdict(result, problem.body().detail(), problem.body().fix());
        }
    }
}
