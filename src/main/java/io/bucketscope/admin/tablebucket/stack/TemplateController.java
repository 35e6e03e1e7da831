package io.bucketscope.admin.tablebucket.stack;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.admin.tablebucket.Document;
import io.bucketscope.admin.tablebucket.TableBucketController;
import io.bucketscope.admin.tablebucket.configuration.ConfigurationReader;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration;
import io.bucketscope.admin.tablebucket.template.Deployer;
import io.bucketscope.admin.tablebucket.template.Template;
import io.bucketscope.admin.tablebucket.template.TemplateWriter;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.source.Source;
import io.bucketscope.http.server.Param;
import io.bucketscope.http.server.TextBody;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import tools.jackson.databind.JsonNode;

@TableBucketController
@Tag(name = "Table buckets")
record TemplateController(Optional<Stacks> stacks, Source source) {

    interface AccountId {
        Format<String> FORMAT = Format.matching("\\d{12}", "an AWS account's 12 digits");
    }

    @PostMapping("/v1/table-buckets/template")
    @Operation(
            summary = "Turn a configuration into a CloudFormation template",
            description =
                    "Read `Metadata.Bucketscope` in it: it has the warnings, and the grants that a key of your own needs.")
    @TextBody(description = ModuleConfiguration.DESCRIPTION, example = ModuleConfiguration.EXAMPLE)
    @ApiResponse(
            responseCode = "200",
            description = "The template.",
            content = @Content(schema = @Schema(types = "object")))
    CompletableFuture<JsonNode> writeTemplate(
            @Param(format = AccountId.class, example = "111122223333") String account,
            @Param(format = Arns.RegionName.class, example = "eu-west-1") String region,
            @Param(
                            format = Arns.Role.class,
                            example = StackRef.EXAMPLE_ROLE,
                            description =
                                    "The role that CloudFormation will run as. The policies let no other role change them.")
                    String deploymentRoleArn,
            @Param(
                            format = StackRef.class,
                            description = "A deployed stack whose field ids are kept. Needs the source `aws`.")
                    @Nullable
                    String stack,
            InputStream body) {
        Deployer deployer = Deployer.of(region, account, deploymentRoleArn);
        ModuleConfiguration configuration = Document.read(body, ConfigurationReader::read);
        CompletableFuture<Template> deployed =
                stack == null ? completedFuture(Template.EMPTY) : deployed(new StackRef(stack, region));
        return deployed.thenApply(earlier ->
                TemplateWriter.write(configuration, deployer, earlier.schemas()).json());
    }

    private CompletableFuture<Template> deployed(StackRef stack) {
        return stacks.orElseThrow(() -> source.cannot("read a stack")).deployed(stack);
    }
}
