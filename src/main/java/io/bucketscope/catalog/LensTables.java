package io.bucketscope.catalog;

import io.bucketscope.engine.Database;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Facts;
import java.util.Set;
import org.jooq.Table;

/**
 * What the catalog knows about a Storage Lens configuration that has tables.
 *
 * @param delimiter what separates the levels of a prefix
 */
public record LensTables(
        LensConfiguration configuration, Database database, Set<LensTableKind> tables, String delimiter)
        implements Facts {

    public static final String EXAMPLE = "example-dashboard";

    public static final Parameter<String> ID = Parameter.required(
            "id",
            Format.matching(
                    "[A-Za-z0-9._-]{1,64}",
                    "a Storage Lens id: 1 to 64 letters, digits, periods, hyphens and underscores"),
            "The Storage Lens configuration's id.",
            EXAMPLE);

    public static Problem pending(String id) {
        return ProblemType.LENS_PENDING
                .because("Storage Lens has not yet delivered this report of '" + id + "'.")
                .withFix("Wait: the first delivery takes up to 48 hours from when the export was turned on.");
    }

    public boolean has(LensFeature feature) {
        return configuration.features().contains(feature);
    }

    public Table<?> from(LensTableKind kind) {
        return database.table(kind.label());
    }

    @Override
    public EngineKind engine() {
        return database.engine();
    }
}
