package io.bucketscope.feature.journal;

import static io.bucketscope.core.catalog.MetadataColumns.IS_DELETE_MARKER;
import static io.bucketscope.core.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.Parameter;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.question.Definition;
import io.bucketscope.core.question.Limit;
import io.bucketscope.core.question.Request;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jooq.Field;
import org.jooq.SelectLimitStep;
import org.springframework.stereotype.Component;

@Component
final class Activity extends EventQuestion {

    record ActivityRow(
            @Schema(description = "The start of the interval, in UTC.")
            Instant time,

            @Schema(example = "CREATE") String action,
            long events,

            @Schema(description = "The size of the objects created.")
            long bytesWritten) {}

    private static final Parameter<String> INTERVAL = Parameter.optional(
                    "interval", Format.oneOf("minute", "hour", "day"), "The width of a step.")
            .orElse("hour");

    private static final Definition DEFINITION = at("journal/activity")
            .summary("Count changes over time", "Oldest first, with no row where nothing happened.")
            .takes(INTERVAL)
            .takes(FILTERS)
            .alsoAcrossBuckets()
            .gives(ActivityRow.class, Limit.OF_SERIES);

    private static final Field<Instant> TIME = Sql.column("time", Instant.class);

    Activity(Catalog catalog) {
        super(DEFINITION, catalog);
    }

    @Override
    List<Field<?>> dependsOn() {
        return List.of(IS_DELETE_MARKER, SIZE);
    }

    @Override
    SelectLimitStep<?> sql(Journal journal, JournalEvents events, Request request) {
        Field<Instant> step = Sql.truncate(RECORD_TIMESTAMP, request.arguments().get(INTERVAL));
        return select(step.as(TIME), JournalEvents.ACTION, count().as(EVENTS), JournalEvents.BYTES_WRITTEN)
                .from(events.with(List.of(SIZE)))
                .groupBy(step, JournalEvents.ACTION)
                .orderBy(TIME, JournalEvents.ACTION);
    }
}
