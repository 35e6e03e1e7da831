package io.bucketscope.http.server;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.Bucket;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Enforces {@link Needs} before a request's values or body are read, which is earlier than a proxy on the method could. */
final class RequiredRights implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        // Spring answers OPTIONS itself.
        if (!(handler instanceof HandlerMethod method) || request.getMethod().equals("OPTIONS")) {
            return true;
        }
        Needs needs = Optional.ofNullable(method.getMethodAnnotation(Needs.class))
                .or(() -> Optional.ofNullable(AnnotationUtils.findAnnotation(method.getBeanType(), Needs.class)))
                .orElseThrow(
                        () -> ProblemType.MISSING_SCOPE.because("This route declares no rights, so it is closed."));
        if (needs.value().length > 0) {
            Caller caller = Calls.of(request).caller();
            caller.requireAny(needs.value());
            if (!needs.auditFor().isEmpty()) {
                caller.visibility().requireAudit(needs.auditFor());
            }
            if (!needs.everyBucketFor().isEmpty()) {
                caller.visibility().requireEveryBucket(needs.everyBucketFor());
            }
            Optional.ofNullable(Calls.pathVariables(request).get(Bucket.NAME.name()))
                    .map(Bucket.NAME::read)
                    .ifPresent(caller.visibility()::requireBucket);
        }
        return true;
    }
}
