package io.bucketscope.backend.aws.listing;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.core.catalog.TableColumn;
import io.bucketscope.core.catalog.TableKind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page of a listing as rows, in the columns that it shares with an inventory table. */
final class ListedRows {

    private static final String NAMES =
            "key|sequence_number|version_id|is_delete_marker|size|last_modified_date|e_tag|storage_class";

    static final Map<String, String> COLUMNS = TableColumn.embeddedTypes(TableKind.INVENTORY.columns().stream()
            .filter(column -> column.name().matches(NAMES))
            .toList());

    /** Counts down, because a listing gives a key's newest version first. */
    private long position = Long.MAX_VALUE;

    synchronized List<List<@Nullable Object>> of(Page page) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        page.versions()
                .forEach(version -> rows.add(Arrays.asList(
                        version.key(),
                        sequenceNumber(version.isLatest(), version.lastModified()),
                        versionId(version.versionId()),
                        false,
                        version.size(),
                        version.lastModified(),
                        version.eTag() == null ? null : version.eTag().replace("\"", ""),
                        requireNonNullElse(version.storageClassAsString(), "STANDARD"))));
        page.markers()
                .forEach(marker -> rows.add(Arrays.asList(
                        marker.key(),
                        sequenceNumber(marker.isLatest(), marker.lastModified()),
                        versionId(marker.versionId()),
                        true,
                        0L,
                        marker.lastModified(),
                        null,
                        null)));
        return rows;
    }

    /** A substitute for the sequence number. The SDK lists versions and delete markers apart, so position alone is not enough. */
    private String sequenceNumber(@Nullable Boolean latest, Instant modified) {
        return (Boolean.TRUE.equals(latest) ? "1" : "0")
                + HexFormat.of().toHexDigits(modified.toEpochMilli())
                + HexFormat.of().toHexDigits(position--);
    }

    private static @Nullable String versionId(@Nullable String listed) {
        return "null".equals(listed) ? null : listed;
    }
}
