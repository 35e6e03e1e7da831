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

    static Check pass(String name, String detail) {
        return new Check(name, Result.PASS, detail, null);
    }

    static Check skipped(String name, String why) {
        return new Check(name, Result.SKIPPED, why, null);
    }

    static Check of(String name, Result result, Problem problem) {
        return new Check(name, result, problem.body().detail(), problem.body().fix());
    }
}
