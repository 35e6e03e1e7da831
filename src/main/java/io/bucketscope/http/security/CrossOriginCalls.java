package io.bucketscope.http.security;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;

/** Lets pages of the listed origins call the API. Any other origin gets no CORS header, so browsers refuse it. */
final class CrossOriginCalls implements CorsConfigurationSource {

    private final CorsConfiguration allowed = new CorsConfiguration();

    CrossOriginCalls(List<String> origins) {
        allowed.setAllowedOrigins(origins);
        allowed.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        allowed.addAllowedHeader(CorsConfiguration.ALL);
        allowed.setExposedHeaders(ExposedHeaders.ALL);
        allowed.setMaxAge(Duration.ofHours(1));
    }

    /** Not refusing others outright keeps the service's own pages working behind a proxy, where they look foreign. */
    @Override
    public @Nullable CorsConfiguration getCorsConfiguration(HttpServletRequest request) {
        return allowed.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) == null ? null : allowed;
    }
}
