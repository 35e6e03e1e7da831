package io.bucketscope.web;

import io.bucketscope.parameter.ParameterProblems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Holds a controller method to the query parameters that it declares, each at most once. */
final class DeclaredParameters implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod method && method.getBeanType().isAnnotationPresent(RestController.class)) {
            List<String> declared = Arrays.stream(method.getMethod().getParameters())
                    .filter(parameter -> parameter.isAnnotationPresent(RequestParam.class))
                    .map(Parameter::getName)
                    .toList();
            request.getParameterMap().forEach((name, values) -> {
                if (!declared.contains(name)) {
                    throw ParameterProblems.unknown(name, declared);
                }
                if (values.length > 1) {
                    throw ParameterProblems.repeated(name, 1);
                }
            });
        }
        return true;
    }
}
