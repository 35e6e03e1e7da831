package io.bucketscope.http.audit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.core.execution.Call;
import io.bucketscope.core.execution.Waits;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Hears of the end of every call, so that no feature can forget its line. */
@Component
record AuditLog(Waits waits) {

    private static final Logger log = LoggerFactory.getLogger("audit");

    /** Some log viewers break lines at characters that JSON leaves alone. */
    private static final ObjectWriter JSON = JsonMapper.shared().writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

    /** The line of a call that may have started queries waits for their outcome and bytes. */
    @EventListener
    void write(Call.Ended ended) {
        AuditLine.startedBy(ended.call())
                .map(waits::untilCharged)
                .orElseGet(() -> completedFuture(null))
                .thenRun(() -> log.info("{}", JSON.writeValueAsString(AuditLine.of(ended))));
    }
}
