package io.bucketscope.engine;

import java.util.Locale;
import org.jooq.SQLDialect;

public enum EngineKind {
    ATHENA(SQLDialect.TRINO),
    EMBEDDED(SQLDialect.DUCKDB);

    private final SQLDialect dialect;

    EngineKind(SQLDialect dialect) {
        this.dialect = dialect;
    }

    public SQLDialect dialect() {
        return dialect;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
