package io.bucketscope.journal;

import static io.bucketscope.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.catalog.MetadataColumns.REQUESTER;
import static org.jooq.impl.DSL.noCondition;

import io.bucketscope.catalog.BucketQuestion;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.DataTimes;
import io.bucketscope.catalog.RequiredColumns;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.parameter.Times;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Limit;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Request;
import io.bucketscope.question.Warning;
import io.bucketscope.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SelectLimitStep;

/** What the journal's questions share: their window, and how far the journal covers it. */
abstract class JournalQuestion extends BucketQuestion {

    static final Field<Long> EVENTS = Sql.column("events", Long.class);

    static final Parameter<Instant> UNTIL = Parameter.optional("until", Times.FORMAT, "Events before this time.");
    static final Parameter<Instant> SINCE = Parameter.optional(
                    "since",
                    Times.FORMAT,
                    "Events at or after: " + Times.FORMS + ". Default: 24 hours before `until` or now.")
            .orElseGet(
                    arguments -> arguments.find(UNTIL).orElse(arguments.asOf()).minus(Duration.ofDays(1)));
    static final Parameter<String> BY_REQUESTER = Parameter.optional(
            "requester",
            Format.NON_EMPTY_TEXT,
            "An account id or a service such as `s3.amazonaws.com`, never a user or a role. Needs `audit`.");
    static final Parameter<String> BY_ADDRESS =
            Parameter.optional("sourceIpAddress", Format.NON_EMPTY_TEXT, "Exactly this address. Needs `audit`.");

    JournalQuestion(Definition definition, Catalog catalog) {
        super(definition, catalog);
    }

    abstract SelectLimitStep<?> sql(Journal journal, Request request);

    /** Refuses an active journal that lacks what this question goes by. */
    abstract void requireEnough(BucketTables tables, Request request);

    /** What the reader of this question in particular must be told. */
    abstract List<Warning> warnings(Journal journal, Arguments arguments);

    @Override
    public void check(Request request) {
        Stream.of(BY_REQUESTER, BY_ADDRESS)
                .filter(request.arguments()::has)
                .forEach(filter -> request.view().requireAudit("Filtering by " + filter.name()));
        request.arguments().requireOrdered(SINCE, UNTIL);
    }

    @Override
    protected final void requireUsable(BucketTables tables, Request request) {
        guard.requireActive(tables, TableKind.JOURNAL, "");
        requireEnough(tables, request);
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, BucketTables tables, Planning planning) {
        Arguments arguments = request.arguments();
        Limit limit = limit(arguments);
        return catalog.journalSpan(tables, arguments.asOf(), planning).thenApply(span -> {
            Journal journal = new Journal(tables, span);
            CoveredWindow window = CoveredWindow.of(span, arguments);
            Query query = Query.of(
                    tables.requireDatabase(),
                    limit.applyTo(sql(journal, request)),
                    definition().rowType(),
                    limit);
            return query.withWarnings(TableGuard.warnings(tables, TableKind.JOURNAL, query))
                    .withWarnings(window.warnings())
                    .withWarnings(warnings(journal, arguments))
                    .withResolved(window.narrowed())
                    .withProvenance(new DataTimes(tables, arguments.asOf()).ofJournal());
        });
    }

    /** Refuses tables that lack what {@link Journal#versionsOfChanged} goes by, or one of these details. */
    final void requireVersions(BucketTables tables, List<Field<?>> details) {
        List<Field<?>> columns = Stream.concat(RequiredColumns.OF_VERSIONS.stream(), details.stream())
                .toList();
        RequiredColumns.require(tables, TableKind.JOURNAL, columns);
        RequiredColumns.require(tables, TableKind.JOURNAL, List.of(REQUESTER));
        // A copy can be mended at once. On AWS a new inventory takes hours, for which a recovery should not wait.
        if (tables.engine() == EngineKind.EMBEDDED && tables.state(TableKind.INVENTORY) == TableState.FAILED) {
            guard.requireActive(tables, TableKind.INVENTORY, "");
        }
        if (Journal.readsInventory(tables)) {
            RequiredColumns.require(tables, TableKind.INVENTORY, columns);
        }
    }

    static Condition before(Optional<Instant> end) {
        return end.map(Sql::timestamp).map(RECORD_TIMESTAMP::lt).orElse(noCondition());
    }
}
