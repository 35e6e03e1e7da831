package io.bucketscope.core.engine;

/** An account and a Region. AWS's clients, queues and quotas each belong to one. */
public record Location(String account, String region) {

    /** The name of the account that the service's own credentials belong to. */
    public static final String OWN_ACCOUNT = "own";
}
