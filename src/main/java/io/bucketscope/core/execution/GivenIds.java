package io.bucketscope.core.execution;

import io.bucketscope.base.caller.Caller;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ids by which callers know one execution. */
final class GivenIds {

    private final Map<String, Id> byCaller = new HashMap<>();
    private @Nullable Id newest;

    record Id(String text, int pageSize, Instant expiresAt) {}

    /** The newest id if it will do, or else a new one. */
    synchronized String give(Caller caller, int pageSize, Instant goodUntil, Supplier<Id> make) {
        Id id = newest != null
                        && newest.pageSize() == pageSize
                        && !newest.expiresAt().isBefore(goodUntil)
                ? newest
                : make.get();
        add(caller, id);
        return id.text();
    }

    synchronized void add(Caller caller, Id id) {
        byCaller.put(caller.name(), id);
        if (newest == null || !id.expiresAt().isBefore(newest.expiresAt())) {
            newest = id;
        }
    }

    synchronized Optional<Id> of(Caller caller) {
        return Optional.ofNullable(byCaller.get(caller.name()));
    }

    synchronized boolean isEmpty() {
        return newest == null;
    }

    synchronized boolean anyIsGoodAt(Instant time) {
        return newest != null && !time.isAfter(newest.expiresAt());
    }
}
