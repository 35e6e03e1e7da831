package io.bucketscope.http.route;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;

/**
 * What a request's headers say about waiting and reuse. As RFC 7240 and RFC 9111 require, what is not understood is ignored.
 *
 * @param maxWait how long the request may be held
 * @param maxAge how old a reused answer may be
 */
record Preferences(Optional<Duration> maxWait, Optional<Duration> maxAge) {

    static final String PREFER = "Prefer";
    static final long LONGEST_WAIT_SECONDS = 50;

    private static final Pattern WAIT = Pattern.compile("\\bwait\\s*=\\s*\"?(\\d{1,18})");
    private static final Pattern MAX_AGE = Pattern.compile("\\bmax-age\\s*=\\s*\"?(\\d{1,9})");

    static Preferences of(HttpServletRequest request) {
        String prefer = header(request, PREFER);
        String cacheControl = header(request, HttpHeaders.CACHE_CONTROL);
        Optional<Long> wait =
                number(WAIT, prefer).or(() -> Optional.of(0L).filter(none -> prefer.contains("respond-async")));
        Optional<Long> maxAge = cacheControl.contains("no-cache") ? Optional.of(0L) : number(MAX_AGE, cacheControl);
        return new Preferences(
                wait.map(seconds -> Duration.ofSeconds(Math.min(seconds, LONGEST_WAIT_SECONDS))),
                maxAge.map(Duration::ofSeconds));
    }

    private static String header(HttpServletRequest request, String name) {
        return String.join(",", Collections.list(request.getHeaders(name))).toLowerCase(Locale.ROOT);
    }

    private static Optional<Long> number(Pattern directive, String header) {
        return directive.matcher(header).results().findFirst().map(match -> Long.valueOf(match.group(1)));
    }
}
