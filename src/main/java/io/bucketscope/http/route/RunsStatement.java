package io.bucketscope.http.route;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Documents an operation that starts a statement, and waits for it as a question does. */
@Retention(RetentionPolicy.RUNTIME)
@Parameter(
        in = ParameterIn.HEADER,
        name = Preferences.PREFER,
        schema = @Schema(type = "string"),
        description = "`wait=N` or `respond-async`.")
@ApiResponse(
        responseCode = "200",
        description = "The execution, with the first page of any rows.",
        useReturnTypeSchema = true)
@ApiResponse(
        responseCode = "202",
        description = "The statement is still running. Poll `Location`.",
        useReturnTypeSchema = true)
public @interface RunsStatement {}
