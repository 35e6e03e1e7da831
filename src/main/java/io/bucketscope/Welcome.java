package io.bucketscope;

import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.http.security.ApiKeys;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells a newcomer how to get in. It prints and does not log, so that the key stays out of log files and collectors. */
@Component
record Welcome(ApiKeys keys, Source source) {

    @EventListener
    void greet(ApplicationReadyEvent ready) {
        String url = "http://localhost:"
                + ready.getApplicationContext().getEnvironment().getProperty("local.server.port");
        String firstCall =
                source == Source.DEMO ? "/v1/buckets/" + Bucket.EXAMPLE + "/inventory/summary" : "/v1/buckets";
        keys.generatedKey()
                .ifPresent(key -> System.out.printf(
                        """

                Bucketscope is ready, with %s.

                API key: %s

                curl -H 'Authorization: Bearer %s' %s

                Console:    %s/#key=%s
                Swagger UI: %s/swagger-ui.html
                OpenAPI:    %s/v3/api-docs.yaml

                """,
                        source == Source.DEMO ? "made-up demo buckets" : "the source '" + source.label() + "'",
                        key,
                        key,
                        url + firstCall,
                        url,
                        key,
                        url,
                        url));
    }
}
