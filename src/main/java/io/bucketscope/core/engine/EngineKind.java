package io.bucketscope.core.engine;

import java.util.Locale;
import org.jooq.SQLDialect;

/** What the core needs to know of an engine. It asks for these properties, never for a particular engine. */
public enum EngineKind {
    ATHENA(SQLDialect.TRINO, true, true, false),
    EMBEDDED(SQLDialect.DUCKDB, false, false, true);

    private final SQLDialect dialect;
    private final boolean billsForScans;
    private final boolean outlivesReplica;
    private final boolean readsCopies;

    EngineKind(SQLDialect dialect, boolean billsForScans, boolean outlivesReplica, boolean readsCopies) {
        this.dialect = dialect;
        this.billsForScans = billsForScans;
        this.outlivesReplica = outlivesReplica;
        this.readsCopies = readsCopies;
    }

    public SQLDialect dialect() {
        return dialect;
    }

    public boolean billsForScans() {
        return billsForScans;
    }

    /** Whether its queries and results go on without the replica that started them, so that another can serve them. */
    public boolean outlivesReplica() {
        return outlivesReplica;
    }

    /** Whether its tables are copies, which end with their newest row. */
    public boolean readsCopies() {
        return readsCopies;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
