package io.bucketscope.admin.tablebucket.snowflake;

import io.bucketscope.admin.tablebucket.TableBucketController;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

@TableBucketController
@Tag(name = "Table buckets")
class SnowflakeController {

    @PostMapping("/v1/integrations/snowflake")
    @Operation(
            summary = "Get the steps that connect Snowflake to a table bucket",
            description = "Returns policies and SQL, and changes nothing.")
    SnowflakeGuide connectSnowflake(@RequestBody SnowflakeRequest body) {
        return SnowflakeGuide.to(Integration.of(body));
    }
}
