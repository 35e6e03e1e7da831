package io.bucketscope.execution.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Question;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.PathParameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.List;
import java.util.regex.Pattern;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Adds every question to the OpenAPI document, from the same declarations that read its requests. */
@Component
@Order(0)
final class QuestionDocumentation implements OpenApiCustomizer {

    private final List<Question<?>> questions;

    QuestionDocumentation(List<Question<?>> questions) {
        this.questions = questions;
    }

    @Override
    public void customise(OpenAPI api) {
        for (String holder : List.of("Execution", "Page")) {
            schema(api, holder).addProperty("rows", arrayOf(typed("object").additionalProperties(true)));
        }
        // An annotation cannot list an enum's labels.
        requireNonNull(api.getPaths().get(ResultsController.PATH))
                .getGet()
                .addParametersItem(describe(new QueryParameter(), ResultsController.FORMAT));
        questions.stream()
                .map(Question::definition)
                .forEach(question -> api.path(question.path(), new PathItem().get(operation(api, question))));
    }

    private static Operation operation(OpenAPI api, Definition question) {
        String name = Pattern.compile("[.-]")
                .splitAsStream(question.name())
                .map(StringUtils::capitalize)
                .collect(joining());
        Parameter<String> subject = question.subject().name();
        Operation operation = new Operation()
                .operationId("get" + name)
                .addTagsItem(StringUtils.capitalize(
                        question.name().substring(0, question.name().indexOf('.'))))
                .summary(question.summary())
                .description(question.description());
        if (subject != null) {
            operation.addParametersItem(describe(new PathParameter(), subject));
        }
        QuestionRoutes.parametersOf(question)
                .forEach(parameter -> operation.addParametersItem(describe(new QueryParameter(), parameter)));
        operation.addParametersItem(
                new HeaderParameter()
                        .name(Preferences.PREFER)
                        .schema(typed("string"))
                        .description(
                                "`wait=N` holds the request for up to N seconds (default 20, at most 50). `respond-async` returns at once."));
        operation.addParametersItem(new HeaderParameter()
                .name(HttpHeaders.CACHE_CONTROL)
                .schema(typed("string"))
                .description("`max-age=N` or `no-cache`. By default an answer is reused for %d seconds."
                        .formatted(question.subject().reuse().toSeconds())));

        Content execution = executionOf(api, name + "Execution", question.rowType());
        return operation.responses(new ApiResponses()
                .addApiResponse(
                        "200",
                        new ApiResponse()
                                .description("The execution, with its first page.")
                                .content(execution))
                .addApiResponse(
                        "202",
                        new ApiResponse()
                                .description("The query is still going. Poll `Location`.")
                                .content(execution)
                                .addHeaderObject(HttpHeaders.LOCATION, new Header().schema(typed("string")))
                                .addHeaderObject(HttpHeaders.RETRY_AFTER, new Header().schema(typed("integer")))));
    }

    /** The execution's schema with typed rows. It is a copy, because client generators cannot narrow an inherited field. */
    private static Content executionOf(OpenAPI api, String name, Class<?> rowType) {
        ModelConverters.getInstance(true).readAll(rowType).forEach(api.getComponents()::addSchemas);
        Schema<?> general = schema(api, "Execution");
        Schema<?> execution = typed("object").description(general.getDescription());
        general.getProperties().forEach(execution::addProperty);
        execution.setRequired(general.getRequired());
        execution.addProperty("rows", arrayOf(new JsonSchema().$ref(rowType.getSimpleName())));
        api.getComponents().addSchemas(name, execution);
        return new Content()
                .addMediaType(
                        MediaType.APPLICATION_JSON_VALUE,
                        new io.swagger.v3.oas.models.media.MediaType().schema(new JsonSchema().$ref(name)));
    }

    private static io.swagger.v3.oas.models.parameters.Parameter describe(
            io.swagger.v3.oas.models.parameters.Parameter described, Parameter<?> parameter) {
        Schema<Object> value = typed(parameter.format().type());
        parameter.format().choices().forEach(value::addEnumItemObject);
        String defaultText = parameter.defaultText();
        if (defaultText != null) {
            value.setDefault(parameter.format().type().equals("string") ? defaultText : parameter.read(defaultText));
        }
        if (parameter.requiredExample() != null) {
            described.required(true).example(parameter.requiredExample());
        }
        return described
                .name(parameter.name())
                .description(parameter.description())
                .schema(parameter.isRepeatable() ? arrayOf(value) : value);
    }

    private static Schema<?> schema(OpenAPI api, String name) {
        return requireNonNull(api.getComponents().getSchemas().get(name));
    }

    private static Schema<?> arrayOf(Schema<?> items) {
        return typed("array").items(items);
    }

    private static Schema<Object> typed(String type) {
        JsonSchema schema = new JsonSchema();
        schema.addType(type);
        return schema;
    }
}
