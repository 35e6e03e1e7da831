package io.bucketscope.feature.lens;

import static org.jooq.impl.DSL.select;

import io.bucketscope.base.parameter.Parameter;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.core.catalog.LensFeature;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.question.Definition;
import io.bucketscope.core.question.Limit;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jooq.Condition;
import org.jooq.OrderField;
import org.jooq.SelectOrderByStep;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class LensActivity extends GroupedQuestion {

    record LensActivityRow(
            @Schema(example = Bucket.EXAMPLE) @Nullable String group,

            @Schema(description = "Only with `by=prefix`.") @Nullable
            String bucket,

            @Nullable Long allRequests,
            @Nullable Long getRequests,
            @Nullable Long putRequests,
            @Nullable Long deleteRequests,
            @Nullable Long downloadedBytes,
            @Nullable Long uploadedBytes,
            @Nullable Long errors4xx,
            @Nullable Long errors5xx,

            @Schema(description = "This and the next two are null unless detailed status codes are on.") @Nullable
            Long errors403,

            @Nullable Long errors404,
            @Nullable Long errors503,

            @Schema(description = LeftOver.OF_BUCKET) @Nullable
            Long leftOverRequests,

            @Schema(description = LeftOver.OF_ALL) @Nullable Long totalLeftOverRequests) {}

    private static final Period PERIOD = Window.since("7d");
    private static final Parameter<Grouping> BY = LensRequest.BY.orElse("bucket");

    private static final Definition DEFINITION = at("activity", PERIOD)
            .summary(
                    "Count requests and transferred bytes",
                    "Added up over the days with a report, which `parameters` names and counts, busiest first. Needs the advanced tier.")
            .takes(BY, LensRequest.DEPTH)
            .gives(LensActivityRow.class, Limit.OF_GROUPS);

    LensActivity(LensSource source) {
        super(
                DEFINITION,
                PERIOD,
                LensTableKind.DEFAULT_ACTIVITY_METRICS,
                new LeftOver(List.of(LeftOver.REQUESTS), false),
                source);
    }

    @Override
    SelectOrderByStep<?> groups(ReportTable reports, Condition rows, LensRequest request) {
        Grouping by = request.arguments().get(BY);
        return select(by.selected())
                .select(
                        LeftOver.REQUESTS.total(),
                        reports.total("get_request_count").as("getRequests"),
                        reports.total("put_request_count").as("putRequests"),
                        reports.total("delete_request_count").as("deleteRequests"),
                        reports.total("downloaded_bytes").as("downloadedBytes"),
                        reports.total("uploaded_bytes").as("uploadedBytes"),
                        reports.total("error_4xx_count").as("errors4xx"),
                        reports.total("error_5xx_count").as("errors5xx"),
                        reports.onlyWith(LensFeature.STATUS_CODES, reports.total("forbidden_error_403_count"))
                                .as("errors403"),
                        reports.onlyWith(LensFeature.STATUS_CODES, reports.total("not_found_error_404_count"))
                                .as("errors404"),
                        reports.onlyWith(LensFeature.STATUS_CODES, reports.total("service_unavailable_error_503_count"))
                                .as("errors503"))
                .from(reports.table())
                .where(rows)
                .groupBy(by.columns());
    }

    @Override
    List<? extends OrderField<?>> order(LensRequest request) {
        return request.arguments().get(BY).thenByGroup(LeftOver.REQUESTS.inRow().desc());
    }
}
