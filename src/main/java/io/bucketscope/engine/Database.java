package io.bucketscope.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Where a set of tables lives. Only Athena has Regions and catalogs.
 *
 * @param revision names one set of files, for tables whose files may be replaced
 */
public record Database(
        EngineKind engine,
        @Nullable String region,
        @Nullable String catalog,
        String namespace,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String revision) {

    public static Database athena(String region, String catalog, String namespace) {
        return new Database(EngineKind.ATHENA, region, catalog, namespace, null);
    }

    public static Database embedded(String namespace) {
        return new Database(EngineKind.EMBEDDED, null, null, namespace, null);
    }

    public Table<?> table(String name) {
        return DSL.table(catalog == null ? DSL.name(namespace, name) : DSL.name(catalog, namespace, name));
    }
}
