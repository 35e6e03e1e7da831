package io.bucketscope.base.parameter;

import io.bucketscope.base.problem.ProblemType;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The values of a request, as the caller wrote them.
 *
 * @param askedMinute the start of the minute in which it was asked, from which ages count
 */
public record Arguments(SortedMap<String, List<String>> given, Instant askedMinute) {

    public static Arguments of(Map<String, String[]> query, Instant now) {
        SortedMap<String, List<String>> given = new TreeMap<>();
        query.forEach((name, values) -> given.put(name, List.of(values)));
        return new Arguments(given, now.truncatedTo(ChronoUnit.MINUTES));
    }

    /** With one value for each name. */
    public static Arguments ofOneEach(Map<String, String> values, Instant now) {
        return of(Map.of(), now).with(values);
    }

    public Arguments with(Map<String, String> values) {
        SortedMap<String, List<String>> all = new TreeMap<>(given);
        values.forEach((name, value) -> all.put(name, List.of(value)));
        return new Arguments(all, askedMinute);
    }

    public <T> List<T> all(Parameter<T> parameter) {
        return given.getOrDefault(parameter.name(), List.of()).stream()
                .map(text -> parameter.read(text, askedMinute))
                .toList();
    }

    /** The given value, or else the default. */
    public <T> Optional<T> find(Parameter<T> parameter) {
        return all(parameter).stream()
                .findFirst()
                .or(() -> Optional.ofNullable(parameter.defaultText()).map(text -> parameter.read(text, askedMinute)))
                .or(() -> Optional.ofNullable(parameter.computedDefault()).map(computed -> computed.apply(this)));
    }

    public <T> T get(Parameter<T> parameter) {
        return find(parameter).orElseThrow(() -> ParameterProblems.missing(parameter));
    }

    public Map<String, Object> firstValues() {
        Map<String, Object> first = new TreeMap<>();
        given.forEach((name, values) -> first.put(name, values.get(0)));
        return first;
    }

    public boolean has(Parameter<?> parameter) {
        return given.containsKey(parameter.name());
    }

    public Arguments without(List<Parameter<?>> parameters) {
        SortedMap<String, List<String>> rest = new TreeMap<>(given);
        parameters.forEach(parameter -> rest.remove(parameter.name()));
        return new Arguments(rest, askedMinute);
    }

    /** Refuses names that are not among the parameters, and names that are repeated too often. */
    public void requireOnly(List<Parameter<?>> parameters) {
        given.forEach((name, values) -> {
            Parameter<?> parameter = parameters.stream()
                    .filter(candidate -> candidate.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> ParameterProblems.unknown(
                            name, parameters.stream().map(Parameter::name).toList()));
            if (values.size() > parameter.mostValues()) {
                throw ParameterProblems.repeated(name, parameter.mostValues());
            }
        });
    }

    public <T extends Comparable<T>> void requireOrdered(Parameter<T> lower, Parameter<T> upper) {
        Optional<T> low = find(lower);
        Optional<T> high = find(upper);
        if (low.isPresent() && high.isPresent() && low.get().compareTo(high.get()) > 0) {
            throw ProblemType.INVALID_PARAMETER.because("The range is reversed: %s is %s, which is past %s, %s."
                    .formatted(lower.name(), low.get(), upper.name(), high.get()));
        }
    }

    /** Reads every parameter, and gives the values that apply in the form in which an answer shows them. */
    public Map<String, Object> applied(List<Parameter<?>> parameters) {
        Map<String, Object> applied = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            if (parameter.isRepeatable() && has(parameter)) {
                applied.put(
                        parameter.name(),
                        all(parameter).stream().map(Arguments::shown).toList());
            } else if (parameter.required()) {
                applied.put(parameter.name(), shown(get(parameter)));
            } else {
                find(parameter).ifPresent(value -> applied.put(parameter.name(), shown(value)));
            }
        }
        return applied;
    }

    private static Object shown(Object value) {
        return value instanceof Enum<?> constant ? Format.label(constant) : value;
    }
}
