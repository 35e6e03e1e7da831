package io.bucketscope.journal;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.catalog.MetadataColumns.REQUESTER;
import static io.bucketscope.catalog.MetadataColumns.SOURCE_IP_ADDRESS;

import io.bucketscope.catalog.BucketQuestion;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SelectLimitStep;
import org.jooq.impl.DSL;

/** What the journal's questions share: their filters, and the warnings about what a journal cannot know. */
abstract class JournalQuestion extends BucketQuestion {

    static final Field<Long> EVENTS = Sql.column("events", Long.class);

    private static final Parameter<Instant> UNTIL =
            Parameter.optional("until", Times.FORMAT, "Events before this time.");
    private static final Parameter<Instant> SINCE = Parameter.optional(
                    "since",
                    Times.FORMAT,
                    "Events at or after: " + Times.FORMS + ". Default: 24 hours before `until` or now.")
            .orElseGet(
                    arguments -> arguments.find(UNTIL).orElse(arguments.asOf()).minus(Duration.ofDays(1)));
    private static final Parameter<String> EXACT_KEY =
            Parameter.optional("key", Format.NON_EMPTY_TEXT, "Exactly this key.");
    private static final Parameter<String> ACTIONS = Parameter.repeatable(
            "action",
            Format.oneOf(
                    JournalEvents.CREATE,
                    "UPDATE_METADATA",
                    JournalEvents.DELETE,
                    JournalEvents.DELETE_MARKER,
                    JournalEvents.PERMANENT_DELETE,
                    "CREATE_ANNOTATION",
                    "DELETE_ANNOTATION",
                    "UPDATE_ANNOTATION_METADATA"),
            "Any of these. `DELETE` takes both `DELETE_MARKER` and `PERMANENT_DELETE`.");
    private static final Parameter<String> BY_REQUESTER = Parameter.optional(
            "requester",
            Format.NON_EMPTY_TEXT,
            "An account id or a service such as `s3.amazonaws.com`, never a user or a role. Needs `audit`.");
    private static final Parameter<String> BY_ADDRESS =
            Parameter.optional("sourceIpAddress", Format.NON_EMPTY_TEXT, "Exactly this address. Needs `audit`.");

    static final List<Parameter<?>> FILTERS =
            List.of(SINCE, UNTIL, EXACT_KEY, PREFIX, SUFFIX, ACTIONS, BY_REQUESTER, BY_ADDRESS);

    JournalQuestion(Definition definition, Catalog catalog) {
        super(definition, catalog);
    }

    abstract SelectLimitStep<?> sql(JournalEvents events, Request request);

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
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, BucketTables tables, Planning planning) {
        Arguments arguments = request.arguments();
        JournalEvents events = new JournalEvents(
                tables.from(TableKind.JOURNAL), tables.table(TableKind.JOURNAL).has("annotation"), filter(arguments));
        Limit limit = limit(arguments);
        Query query = Query.of(
                tables.requireDatabase(),
                limit.applyTo(sql(events, request)),
                definition().rowType(),
                limit);
        return catalog.journalSpan(tables, arguments.asOf(), planning)
                .thenApply(span -> query.withWarnings(TableGuard.warnings(tables, TableKind.JOURNAL, query))
                        .withWarnings(
                                outside(span, arguments.get(SINCE)).stream().toList())
                        .withWarnings(unattributedDeletes(arguments).stream().toList()));
    }

    private static Condition filter(Arguments arguments) {
        List<Condition> conditions = new ArrayList<>();
        conditions.add(RECORD_TIMESTAMP.ge(Sql.timestamp(arguments.get(SINCE))));
        arguments.find(UNTIL).map(Sql::timestamp).map(RECORD_TIMESTAMP::lt).ifPresent(conditions::add);
        conditions.add(keys(KEY, arguments));
        arguments.find(EXACT_KEY).map(KEY::eq).ifPresent(conditions::add);
        arguments.all(ACTIONS).stream()
                .map(JournalEvents::is)
                .reduce(Condition::or)
                .ifPresent(conditions::add);
        arguments.find(BY_REQUESTER).map(REQUESTER::eq).ifPresent(conditions::add);
        arguments.find(BY_ADDRESS).map(SOURCE_IP_ADDRESS::eq).ifPresent(conditions::add);
        return DSL.and(conditions);
    }

    private static Optional<Warning> outside(JournalSpan span, Instant since) {
        Instant start = span.start();
        Instant end = span.end();
        if (start == null || since.isBefore(start)) {
            String begins = start == null
                    ? "The journal had no record when it was last checked"
                    : "The journal begins at " + start;
            return Optional.of(
                    new Warning(
                            "before-first-record",
                            begins
                                    + ", and this window starts before that. Earlier changes were never recorded or have expired."));
        }
        if (end != null && since.isAfter(end)) {
            return Optional.of(new Warning(
                    "after-last-record", "This copy of the journal ends at " + end + ", before the window starts."));
        }
        return Optional.empty();
    }

    private static Optional<Warning> unattributedDeletes(Arguments arguments) {
        List<String> actions = arguments.all(ACTIONS);
        boolean takesPermanentDeletes = actions.isEmpty()
                || actions.contains(JournalEvents.DELETE)
                || actions.contains(JournalEvents.PERMANENT_DELETE);
        return takesPermanentDeletes && (arguments.has(BY_REQUESTER) || arguments.has(BY_ADDRESS))
                ? Optional.of(
                        new Warning(
                                "unattributed-deletes",
                                "S3 may record a permanent delete without its requester or address, and this filter leaves those out."))
                : Optional.empty();
    }
}
