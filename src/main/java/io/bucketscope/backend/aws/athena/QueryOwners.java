package io.bucketscope.backend.aws.athena;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Several executions can come to one Athena query. It belongs to the one for which it was started, which alone pays for
 * it and may stop it. These are the owners that this replica knows, by their nonces.
 */
final class QueryOwners {

    private final Map<String, Owner> byQuery = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterAccess(Duration.ofHours(2))
            .<String, Owner>build()
            .asMap();

    private record Owner(String nonce, boolean owes) {}

    /** Of those who may have started a query, the first to say so has. */
    synchronized void claim(String queryId, String nonce) {
        byQuery.putIfAbsent(queryId, new Owner(nonce, true));
    }

    /** @param presumed the answer for a query that another replica started */
    synchronized boolean owns(String queryId, String nonce, boolean presumed) {
        Owner owner = byQuery.get(queryId);
        return owner == null ? presumed : owner.nonce().equals(nonce);
    }

    /** True once for each query that this replica started. */
    synchronized boolean takeBill(String queryId, String nonce) {
        return byQuery.replace(queryId, new Owner(nonce, true), new Owner(nonce, false));
    }

    /**
     * An owner that leaves passes the query on, with its bill, if another execution here waits for it.
     *
     * @return whether the query is to be stopped
     */
    synchronized boolean leave(String queryId, String nonce, boolean presumed, Supplier<Optional<String>> follower) {
        if (!owns(queryId, nonce, presumed)) {
            return false;
        }
        Optional<String> heir = follower.get();
        heir.ifPresent(next -> byQuery.compute(queryId, (id, last) -> new Owner(next, last != null && last.owes())));
        return heir.isEmpty();
    }
}
