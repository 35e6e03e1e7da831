package io.bucketscope.engine;

import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Where a set of tables lives. Only Athena has Regions and catalogs. */
public record Database(
        EngineKind engine,
        @Nullable String region,
        @Nullable String catalog,
        String namespace) {

    public static Database athena(String region, String catalog, String namespace) {
        return new Database(EngineKind.ATHENA, region, catalog, namespace);
    }

    public static Database embedded(String namespace) {
        return new Database(EngineKind.EMBEDDED, null, null, namespace);
    }

    public Table<?> table(String name) {
        return DSL.table(catalog == null ? DSL.name(namespace, name) : DSL.name(catalog, namespace, name));
    }
}
