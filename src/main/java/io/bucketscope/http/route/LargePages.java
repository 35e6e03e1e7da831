package io.bucketscope.http.route;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.base.runtime.HeapBudget;
import io.bucketscope.core.result.PageRows;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** A page stays in memory for as long as its client takes to read it, so slow clients together get only a part of the heap. */
@ControllerAdvice
final class LargePages implements ResponseBodyAdvice<Object> {

    /** Anything smaller fits a socket's buffer, and is gone at once. */
    private static final int LARGE = 128 << 10;

    private final long mostBytes = HeapBudget.PAGES_BEING_SENT.bytes();
    /** How many responses are sending each page. A page that they share counts once. */
    private final Map<PageRows, Integer> senders = new HashMap<>();

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converterType) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returnType,
            MediaType contentType,
            Class<? extends HttpMessageConverter<?>> converterType,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        PageRows rows = body instanceof PageBody page
                ? page.rows()
                : body instanceof ExecutionBody execution ? execution.rows() : null;
        if (rows != null && rows.bytes() > LARGE) {
            hold(rows);
            RequestContextHolder.currentRequestAttributes()
                    .registerDestructionCallback(
                            LargePages.class.getName(), () -> release(rows), RequestAttributes.SCOPE_REQUEST);
        }
        return body;
    }

    private synchronized void hold(PageRows rows) {
        if (!senders.containsKey(rows)
                && senders.keySet().stream().mapToLong(PageRows::bytes).sum() > mostBytes) {
            throw ProblemType.TOO_MANY_EXPORTS
                    .because("Too many large pages are being sent already.")
                    .withFix("Ask again shortly, or with a smaller pageSize.")
                    .withRetryAfter(Duration.ofSeconds(2));
        }
        senders.merge(rows, 1, Integer::sum);
    }

    private synchronized void release(PageRows rows) {
        senders.computeIfPresent(rows, (same, count) -> count == 1 ? null : count - 1);
    }
}
