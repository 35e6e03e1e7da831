package io.bucketscope.feature.annotation;

import static io.bucketscope.core.catalog.MetadataColumns.ANNOTATION_NAME;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.KnownSum;
import io.bucketscope.core.question.Definition;
import io.bucketscope.core.question.Limit;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SelectLimitStep;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class AnnotationNames extends AnnotationQuestion {

    record AnnotationNameRow(
            @Schema(example = "processing") String name,
            long annotations,

            @Schema(description = "The size of their payloads. " + KnownSum.OF_SIZES) @Nullable
            Long bytes) {}

    private static final Definition DEFINITION = at("annotations/names")
            .summary("Count annotations by name", "Most used first.")
            .takes(FILTERS)
            .gives(AnnotationNameRow.class, Limit.OF_GROUPS);

    AnnotationNames(Catalog catalog) {
        super(DEFINITION, catalog);
    }

    @Override
    List<Field<?>> dependsOn(Arguments arguments) {
        return List.of(SIZE);
    }

    @Override
    SelectLimitStep<?> sql(Table<?> annotations, Condition chosen, Arguments arguments) {
        return select(
                        ANNOTATION_NAME,
                        count().as("annotations"),
                        KnownSum.of(SIZE).as("bytes"))
                .from(annotations)
                .where(chosen)
                .groupBy(ANNOTATION_NAME)
                .orderBy(count().desc(), ANNOTATION_NAME);
    }
}
