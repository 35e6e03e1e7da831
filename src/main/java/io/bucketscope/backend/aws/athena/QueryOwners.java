package io.bucketscope.backend.aws.athena;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Several executions can share one Athena query. It belongs to the one for which it was started, which alone pays for
 * it and may stop it. This holds the owners that this replica knows, each named by its execution's nonce.
 */
final class QueryOwners {

    private final Map<String, Owner> byQuery = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterAccess(Duration.ofHours(2))
            .<String, Owner>build()
            .asMap();

    private record Owner(String nonce, boolean unbilled) {}

    /** If several executions may have started a query, the first to claim it owns it. */
    synchronized void claim(String queryId, String nonce) {
        byQuery.putIfAbsent(queryId, new Owner(nonce, true));
    }

    /** @param presumed the answer for a query that another replica started */
    synchronized boolean owns(String queryId, String nonce, boolean presumed) {
        Owner owner = byQuery.get(queryId);
        return owner == null ? presumed : owner.nonce().equals(nonce);
    }

    /** True only once for a query that this replica started, and only for its owner. */
    synchronized boolean markBilled(String queryId, String nonce) {
        return byQuery.replace(queryId, new Owner(nonce, true), new Owner(nonce, false));
    }

    /**
     * Hands the query and its bill from its owner to another execution that waits for it here, if there is one.
     *
     * @return whether the query is to be stopped
     */
    synchronized boolean release(String queryId, String nonce, boolean presumed, Supplier<Optional<String>> waiter) {
        if (!owns(queryId, nonce, presumed)) {
            return false;
        }
        Optional<String> successor = waiter.get();
        successor.ifPresent(next ->
                byQuery.compute(queryId, (id, last) -> new Owner(next, last != null && last.unbilled())));
        return successor.isEmpty();
    }
}
