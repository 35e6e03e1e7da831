package io.bucketscope.admin.tablebucket.stack;

import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.http.MediaType;

/** Documents a body that the method reads for itself. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@RequestBody(
        required = true,
        description =
                "A configuration of the S3 Tables module of AWS's Modern Data Architecture Accelerator, as YAML or JSON.",
        content =
                @Content(
                        mediaType = MediaType.APPLICATION_YAML_VALUE,
                        schema = @Schema(type = "string", example = ModuleConfiguration.EXAMPLE)))
@interface ConfigurationBody {}
