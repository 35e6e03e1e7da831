package io.bucketscope.truth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Parameters for a request, and the same condition in plain Java. */
record Filter<T>(List<String> parameters, Predicate<T> test) {

    static <T> Filter<T> of(String name, Object value, Predicate<T> test) {
        return new Filter<>(List.of(name, value.toString()), test);
    }

    /** Up to two of the candidates, no two with the same name. */
    static <T> Filter<T> someOf(Random random, List<Filter<T>> candidates) {
        List<Filter<T>> shuffled = new ArrayList<>(candidates);
        Collections.shuffle(shuffled, random);
        return shuffled.stream().limit(random.nextInt(3)).reduce(new Filter<>(List.of(), any -> true), Filter::and);
    }

    Filter<T> and(Filter<T> other) {
        return new Filter<>(
                Stream.concat(parameters.stream(), other.parameters.stream()).toList(), test.and(other.test));
    }

    String[] with(String... more) {
        return Stream.concat(parameters.stream(), Stream.of(more)).toArray(String[]::new);
    }
}
