package io.bucketscope.core.engine;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Where a set of tables lives. Only Athena has locations and catalogs.
 *
 * @param revision names one set of files, for tables whose files may be replaced
 */
public record Database(
        EngineKind engine,
        @Nullable Location location,
        @Nullable String catalog,
        String namespace,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String revision) {

    public static Database athena(@Nullable Location location, String catalog, String namespace) {
        return new Database(EngineKind.ATHENA, location, catalog, namespace, null);
    }

    public static Database embedded(String namespace) {
        return new Database(EngineKind.EMBEDDED, null, null, namespace, null);
    }

    public Location requireLocation() {
        return requireNonNull(location);
    }

    public Table<?> table(String name) {
        return DSL.table(catalog == null ? DSL.name(namespace, name) : DSL.name(catalog, namespace, name));
    }
}
