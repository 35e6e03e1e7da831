package io.bucketscope.backend.aws.athena;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import software.amazon.awssdk.core.SdkResponse;

/**
 * Converts this replica's time to Athena's. Only a query's start time tells whether a call started it or found it, so a
 * replica whose clock ran fast would take every query for somebody else's and bill none.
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

    synchronized Instant toAthenaTime(Instant localTime) {
        return localTime.plus(offset).truncatedTo(ChronoUnit.MILLIS);
    }

    /**
     * The Date header, in whole seconds, was written between sending and now. That bounds the offset, which is reset to the
     * lower bound if it lies outside.
     */
    synchronized void calibrate(SdkResponse reply, Instant sentAt) {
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
