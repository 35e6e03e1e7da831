package io.bucketscope.base.runtime;

/** How the heap is divided among the things that grow with the number of callers. The rest is the service's own. */
public enum HeapBudget {
    CONNECTIONS(50),
    STREAMS(12.5),
    PAGES_BEING_SENT(10),
    PAGES_BEING_READ(8),
    CACHED_PAGES(4);

    private final double percent;

    HeapBudget(double percent) {
        this.percent = percent;
    }

    public long bytes() {
        return (long) (Runtime.getRuntime().maxMemory() * percent / 100);
    }

    /** How many things of this size the share holds, and at least one. */
    public int fits(int bytesEach) {
        return (int) Math.max(1, bytes() / bytesEach);
    }
}
