package io.bucketscope.execution.web;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.engine.Threads;
import io.bucketscope.execution.Execution;
import io.bucketscope.execution.Trail;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.parameter.ParameterProblems;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.result.Answer;
import io.bucketscope.result.Cursor;
import io.bucketscope.result.Page;
import io.bucketscope.security.Seal;
import io.bucketscope.security.SigningKey;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads pages off the request threads, and seals the place where the next one begins. */
@Component
final class Pages {

    static final Parameter<Integer> PAGE_SIZE = Parameter.optional(
                    "pageSize",
                    Format.wholeNumber(1, Long.MAX_VALUE).map(size -> (int) Math.min(size, Page.MOST_ROWS)),
                    "The most rows on a page, up to 10,000. A page also ends at 8 MiB.")
            .orElse(String.valueOf(Page.MOST_ROWS));

    private static final int READERS = 8;
    private static final long CACHED_BYTES =
            Math.min(64 << 20, Runtime.getRuntime().maxMemory() / 25);

    private final Seal<PageToken> tokens;
    private final Executor readers = Threads.pool("page-reader", READERS);
    /** Everyone who shares an execution shares one read of its first page. */
    private final AsyncCache<FirstPage, PageBody> firstPages = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((FirstPage key, PageBody page) -> page.rows().bytes() + 1024)
            .expireAfterAccess(Duration.ofMinutes(2))
            .executor(readers)
            .buildAsync();

    private record FirstPage(String execution, int size) {}

    /** @param result pins the engine's query, since a cursor means nothing in another */
    record PageToken(
            String execution,
            String result,
            Cursor cursor,
            int size,
            @Nullable Trail trail) {}

    Pages(SigningKey key) {
        this.tokens = new Seal<>(key, PageToken.class);
    }

    CompletableFuture<PageBody> first(Execution execution, Answer answer, int size) {
        return firstPages.get(
                new FirstPage(execution.nonce(), size), key -> read(execution, answer, Cursor.START, size));
    }

    CompletableFuture<PageBody> at(PageToken token, Execution execution, Answer answer, int size) {
        if (!token.execution().equals(execution.nonce())) {
            throw ParameterProblems.forgedPageToken();
        }
        if (!token.result().equals(answer.result().id())) {
            throw ProblemType.RESULT_GONE
                    .because("The query that this pageToken was reading has been replaced by a newer run.")
                    .withFix("Start again from the first page.");
        }
        return CompletableFuture.supplyAsync(() -> read(execution, answer, token.cursor(), size), readers);
    }

    PageToken open(String token) {
        return tokens.open(token).orElseThrow(ParameterProblems::forgedPageToken);
    }

    private PageBody read(Execution execution, Answer answer, Cursor from, int size) {
        Page page = Page.read(answer, from, size);
        Cursor next = page.next();
        String token = next == null
                ? null
                : tokens.close(new PageToken(
                        execution.nonce(),
                        answer.result().id(),
                        next,
                        size,
                        execution.trail().orElse(null)));
        return new PageBody(answer.columns(), page.rows(), token, page.truncated());
    }
}
