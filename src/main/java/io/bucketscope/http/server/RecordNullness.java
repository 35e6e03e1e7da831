package io.bucketscope.http.server;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries a record's JSpecify nullness into its schema: a component is required unless it is {@code @Nullable}. */
final class RecordNullness implements ModelConverter {

    private static final String NULL = "null";

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> resolved = chain.next().resolve(type, context, chain);
        Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
        if (resolved != null && raw.isRecord()) {
            Schema<?> model = resolved.get$ref() == null
                    ? resolved
                    : context.getDefinedModels()
                            .get(RefUtils.extractSimpleName(resolved.get$ref())
                                    .getLeft()
                                    .toString());
            if (model != null && model.getProperties() != null) {
                Arrays.stream(raw.getRecordComponents()).forEach(component -> mark(model, component));
            }
        }
        return resolved;
    }

    private static void mark(Schema<?> model, RecordComponent component) {
        String name = component.getName();
        Schema<?> property = model.getProperties().get(name);
        if (property == null) {
            return;
        }
        if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            if (model.getRequired() == null || !model.getRequired().contains(name)) {
                model.addRequiredItem(name);
            }
        } else if (property.get$ref() != null) {
            model.addProperty(
                    name, new JsonSchema().addOneOfItem(property).addOneOfItem(new JsonSchema().types(Set.of(NULL))));
        } else if (property.getTypes() != null) {
            property.addType(NULL);
            if (property.getEnum() != null && !property.getEnum().contains(null)) {

                allowNull(property);
            }
        }
    }

    /** The list that {@code allowableValues} gives cannot grow. */
    private static <T> void allowNull(Schema<T> property) {
        property.setEnum(new ArrayList<>(property.getEnum()));
        property.addEnumItemObject(null);
    }
}
