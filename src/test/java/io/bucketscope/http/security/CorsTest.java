package io.bucketscope.http.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;

class CorsTest {

    private static final String DASHBOARD = "https://dashboard.example.com";
    private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";

    @Test
    void isClosedByDefault() {
        RunningService service = RunningService.demo();

        assertThat(preflight(service, DASHBOARD).header(ALLOW_ORIGIN)).isNull();
        assertThat(service.owner()
                        .with("Origin", DASHBOARD)
                        .get("/v1/buckets")
                        .ok()
                        .header(ALLOW_ORIGIN))
                .isNull();
    }

    @Test
    void aListedOriginCanPollAndReadProblems() {
        try (RunningService service =
                RunningService.start(Clock.systemUTC(), "bucketscope.security.cors-origins=" + DASHBOARD + "/")) {
            Reply allowed = preflight(service, DASHBOARD).ok();
            Reply refused = service.anonymous()
                    .with("Origin", DASHBOARD)
                    .get("/v1/buckets")
                    .is(401);

            assertThat(allowed.header("Access-Control-Allow-Headers")).contains("authorization", "prefer");
            assertThat(allowed.header("Access-Control-Allow-Credentials")).isNull();
            assertThat(List.of(allowed.header(ALLOW_ORIGIN), refused.header(ALLOW_ORIGIN)))
                    .containsOnly(DASHBOARD);
            assertThat(refused.header("Access-Control-Expose-Headers"))
                    .contains("Location", "Retry-After", "Bucketscope-Warnings");
            assertThat(preflight(service, DASHBOARD + ".evil.example").header(ALLOW_ORIGIN))
                    .isNull();
        }
    }

    private static Reply preflight(RunningService service, String origin) {
        return service.anonymous()
                .with("Origin", origin)
                .with("Access-Control-Request-Method", "DELETE")
                .with("Access-Control-Request-Headers", "authorization,prefer")
                .send("OPTIONS", "/v1/query-executions/id", null);
    }
}
