package io.bucketscope.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * It names a call's parameters and leaves out their values, which may be keys, requesters or addresses.
 *
 * @param call the method and the route, never the path, which may hold an execution's id
 * @param outcome {@code succeeded}, {@code running} or a problem's code
 * @param bytesScanned of the queries and look-ups that this call started, so that the lines add up to the bill
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record AuditLine(
        Instant time,
        String caller,
        String call,
        @Nullable String subject,
        List<String> parameters,
        int status,
        String outcome,
        @Nullable Boolean dryRun,
        @Nullable String export,
        @Nullable String question,
        @Nullable String execution,
        List<String> athenaQueryIds,
        @Nullable Boolean reused,
        @Nullable Long bytesScanned) {}
