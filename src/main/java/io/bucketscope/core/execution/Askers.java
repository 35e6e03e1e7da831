package io.bucketscope.core.execution;

import io.bucketscope.base.caller.Caller;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everyone who asked for one execution, in order, and whether they still want the answer. */
final class Askers {

    private final String first;
    private final Map<String, Boolean> wanting = new LinkedHashMap<>();

    Askers(Caller first) {
        this.first = first.name();
        wanting.put(first.name(), true);
    }

    String first() {
        return first;
    }

    synchronized void add(Caller caller) {
        wanting.put(caller.name(), true);
    }

    /** Polling does not undo a caller's cancellation. */
    synchronized void addIfNew(Caller caller) {
        wanting.putIfAbsent(caller.name(), true);
    }

    synchronized boolean include(Caller caller) {
        return wanting.containsKey(caller.name());
    }

    synchronized void withdraw(Caller caller) {
        wanting.replace(caller.name(), false);
    }

    synchronized List<String> waiting() {
        return wanting.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }
}
