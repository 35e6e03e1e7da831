package io.bucketscope.core.execution;

import io.bucketscope.core.engine.Lookups;
import java.util.Map;

/**
 * How another replica gets to a finished answer without starting any query, and so without a budget or a turn.
 *
 * @param execution the nonce of the execution that left it
 * @param reference the engine's name for the query
 */
public record Trail(String execution, String reference, Map<String, Lookups.Cells> lookedUp) {}
