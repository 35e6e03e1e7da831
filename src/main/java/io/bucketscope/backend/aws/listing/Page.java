package io.bucketscope.backend.aws.listing;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.model.CommonPrefix;
import software.amazon.awssdk.services.s3.model.DeleteMarkerEntry;
import software.amazon.awssdk.services.s3.model.ObjectVersion;

/** @param next makes the call for the next page, and is null on the last */
record Page(
        List<ObjectVersion> versions,
        List<DeleteMarkerEntry> markers,
        List<CommonPrefix> folders,
        @Nullable Supplier<Page> next) {

    boolean isLast() {
        return next == null;
    }
}
