package io.bucketscope.backend.aws.athena;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import software.amazon.awssdk.core.SdkResponse;

/**
 * Turns this replica's time into Athena's. Only time tells whether a call started a query or found one, and a clock that
 * ran fast would take every query for somebody else's and charge none.
 */
final class AthenaClock {

    private final Clock local;
    private Duration offset = Duration.ZERO;

    AthenaClock(Clock local) {
        this.local = local;
    }

    Instant localNow() {
        return local.instant();
    }

    synchronized Instant at(Instant localTime) {
        return localTime.plus(offset).truncatedTo(ChronoUnit.MILLIS);
    }

    /** A reply's date is a whole second between sending and now. An offset that it rules out becomes the least that fits. */
    synchronized void checkAgainst(SdkResponse reply, Instant sentAt) {
        reply.sdkHttpResponse().firstMatchingHeader("Date").ifPresent(header -> {
            Instant date = ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME)
                    .toInstant();
            Duration least = Duration.between(local.instant(), date);
            Duration most = Duration.between(sentAt, date.plusSeconds(1));
            if (offset.compareTo(least) < 0 || offset.compareTo(most) > 0) {
                offset = least;
            }
        });
    }
}
