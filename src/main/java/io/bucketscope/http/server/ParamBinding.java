package io.bucketscope.http.server;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.Parameter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/** What a {@link Param} declares, and how the Java value is made from a request's arguments. */
public record ParamBinding(List<Parameter<?>> parameters, Function<Arguments, @Nullable Object> reader) {

    public static ParamBinding ofRecord(Class<?> type) {
        Constructor<?> constructor = BeanUtils.getResolvableConstructor(type);
        List<ParamBinding> components =
                Stream.of(constructor.getParameters()).map(ParamBinding::of).toList();
        return new ParamBinding(
                components.stream()
                        .flatMap(component -> component.parameters.stream())
                        .toList(),
                arguments -> BeanUtils.instantiateClass(
                        constructor,
                        components.stream()
                                .map(component -> component.reader.apply(arguments))
                                .toArray()));
    }

    static ParamBinding of(java.lang.reflect.Parameter java) {
        Param param = requireNonNull(AnnotatedElementUtils.findMergedAnnotation(java, Param.class));
        if (java.getType().isRecord() && param.format() == void.class) {
            return ofRecord(java.getType());
        }
        boolean list = java.getType() == List.class;
        boolean optional =
                list || !param.byDefault().isEmpty() || java.getAnnotatedType().isAnnotationPresent(Nullable.class);
        Parameter<?> parameter = new Parameter<>(
                java.getName(),
                param.description(),
                formatOf(
                        param,
                        list
                                ? ResolvableType.forType(java.getParameterizedType())
                                        .getGeneric()
                                        .toClass()
                                : java.getType()),
                list ? Parameter.MOST_REPEATS : 1,
                param.byDefault().isEmpty() ? null : param.byDefault(),
                null,
                param.example().isEmpty() ? null : param.example(),
                !optional);
        return new ParamBinding(
                List.of(parameter),
                arguments -> list
                        ? listOf(parameter, arguments)
                        : optional ? arguments.find(parameter).orElse(null) : arguments.get(parameter));
    }

    /** A list is given by repeating the name, or as one value with commas. */
    private static List<?> listOf(Parameter<?> parameter, Arguments arguments) {
        List<String> given = arguments
                .given()
                .getOrDefault(
                        parameter.name(),
                        Stream.ofNullable(parameter.defaultText()).toList());
        return (given.size() == 1 ? List.of(StringUtils.tokenizeToStringArray(given.get(0), ",")) : given)
                .stream().map(parameter::read).toList();
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Format<?> formatOf(Param param, Class<?> type) {
        if (param.format() != void.class) {
            Field constant = requireNonNull(ReflectionUtils.findField(param.format(), "FORMAT"));
            ReflectionUtils.makeAccessible(constant);
            return (Format<?>) requireNonNull(ReflectionUtils.getField(constant, null));
        }
        return type.isEnum()
                ? Format.oneOf((Class) type)
                : type == boolean.class ? Format.FLAG : Format.of(text -> text);
    }
}
