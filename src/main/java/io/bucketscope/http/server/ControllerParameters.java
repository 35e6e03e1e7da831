package io.bucketscope.http.server;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.bucketscope.base.parameter.Parameter;
import io.swagger.v3.oas.models.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.MethodParameter;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;

/** Gives controllers their {@link Param}s, refuses any other parameter, and puts them in the OpenAPI document. */
@Component
final class ControllerParameters implements HandlerInterceptor, HandlerMethodArgumentResolver, OperationCustomizer {

    private static final List<String> PLACES = List.of("path", "query", "header");

    private final Map<java.lang.reflect.Parameter, ParamBinding> bindings = new ConcurrentHashMap<>();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod method
                && AnnotatedElementUtils.hasAnnotation(method.getBeanType(), RestController.class)) {
            Set<String> inPath = Calls.pathVariables(request).keySet();
            Calls.arguments(request)
                    .requireOnly(declaredBy(method)
                            .filter(parameter -> !inPath.contains(parameter.name()))
                            .toList());
        }
        return true;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return AnnotatedElementUtils.hasAnnotation(parameter.getParameter(), Param.class);
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer view,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        return bindingOf(parameter).reader().apply(Calls.arguments(request).with(Calls.pathVariables(request)));
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        String route = Stream.of(method.getBeanType(), method.getMethod())
                .flatMap(element ->
                        Stream.ofNullable(AnnotatedElementUtils.findMergedAnnotation(element, RequestMapping.class)))
                .flatMap(mapping -> Stream.of(mapping.path()))
                .collect(joining());
        declaredBy(method)
                .forEach(parameter -> operation.addParametersItem(OpenApiParameters.describe(parameter, route)));
        Optional.ofNullable(operation.getParameters())
                .ifPresent(all -> all.sort(Comparator.comparing(each -> PLACES.indexOf(each.getIn()))));
        return operation;
    }

    private Stream<Parameter<?>> declaredBy(HandlerMethod method) {
        return Stream.of(method.getMethodParameters())
                .filter(this::supportsParameter)
                .flatMap(parameter -> bindingOf(parameter).parameters().stream());
    }

    private ParamBinding bindingOf(MethodParameter parameter) {
        return bindings.computeIfAbsent(parameter.getParameter(), ParamBinding::of);
    }
}
