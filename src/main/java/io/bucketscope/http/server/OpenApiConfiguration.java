package io.bucketscope.http.server;

import static io.bucketscope.http.server.OpenApiParameters.typed;

import io.bucketscope.base.problem.ProblemBody;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {

    private static final String BEARER = "bearer";

    /** In the order in which a newcomer needs them. */
    private static final List<Tag> SECTIONS = List.of(
            section("Inventory", "What is in a bucket now: version-aware, and up to the minute."),
            section("Journal", "Who changed what, and when."),
            section("Buckets", "Which buckets there are, and whether their tables can answer."),
            section("Annotations", "Search them across a bucket, or read and write one object's."),
            section("Lens", "Storage Lens: daily totals across buckets and accounts."),
            section(
                    "Executions",
                    "Poll, page, stream or cancel what a question started. Take the `id` from any answer."),
            section(
                    "Free SQL",
                    "For what no question covers. The tables hold every version and repeated events, so mind the obvious SQL."),
            section(
                    "Setup",
                    "From an unconfigured account to a first answer. All of it needs `admin`, and every change can be repeated."),
            section(
                    "Table buckets",
                    "Table buckets of your own: templates, tables by DDL, and Snowflake. All of it needs `admin` and every bucket."),
            section(
                    "Table bucket stacks",
                    "Deploys table buckets through CloudFormation: plan, show, apply, poll. Needs the source `aws`, `admin` and every bucket."));

    @Bean
    OpenAPI openApi() {
        return new OpenAPI()
                .info(new Info().title("Bucketscope").version("1").description("""
                        What is in your S3 buckets, who changed it and what it costs.

                        Press **Authorize** and paste an API key; the demo prints one when it starts. \
                        The examples name the demo's buckets."""))
                .addServersItem(new Server().url("/"))
                .addSecurityItem(new SecurityRequirement().addList(BEARER))
                .components(new Components()
                        .addSecuritySchemes(
                                BEARER,
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme(BEARER)
                                        .description("An API key, or an OIDC access token.")));
    }

    @Bean
    RecordNullness recordNullness() {
        return new RecordNullness();
    }

    @Bean
    OperationCustomizer textBodies() {
        return (operation, method) -> {
            TextBody body = method.getMethodAnnotation(TextBody.class);
            if (body == null) {
                return operation;
            }
            Schema<?> schema = body.type().endsWith("json")
                    ? typed("object").example(JsonMapper.shared().readValue(body.example(), Map.class))
                    : typed("string").example(body.example());
            Content content = new Content().addMediaType(body.type(), new MediaType().schema(schema));
            return operation.requestBody(new RequestBody()
                    .required(true)
                    .description(body.description())
                    .content(content));
        };
    }

    @Bean
    @Order(1)
    OpenApiCustomizer everyOperationCanFail() {
        return api -> {
            ModelConverters.getInstance(true).readAll(ProblemBody.class).forEach(api.getComponents()::addSchemas);
            api.getComponents()
                    .addResponses(
                            "Problem",
                            new ApiResponse()
                                    .description("A problem: `code` says what went wrong, and `fix` what to do.")
                                    .content(new Content()
                                            .addMediaType(
                                                    "application/problem+json",
                                                    new MediaType().schema(new JsonSchema().$ref("Problem")))));
            api.getPaths().values().stream()
                    .flatMap(path -> path.readOperations().stream())
                    .forEach(operation ->
                            operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Problem")));
        };
    }

    /** Reflection finds things in another order each time, and the document is committed. */
    @Bean
    @Order(2)
    OpenApiCustomizer fixedOrder() {
        return api -> {
            Map<String, PathItem> paths =
                    new TreeMap<>(Comparator.comparing((String path) -> !path.endsWith("/summary"))
                            .thenComparing(path -> path));
            paths.putAll(api.getPaths());
            api.getPaths().clear();
            api.getPaths().putAll(paths);
            api.getComponents().setSchemas(new TreeMap<>(api.getComponents().getSchemas()));
            api.setTags(SECTIONS);
        };
    }

    private static Tag section(String name, String description) {
        return new Tag().name(name).description(description);
    }
}
