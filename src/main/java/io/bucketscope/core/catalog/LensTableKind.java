package io.bucketscope.core.catalog;

import static io.bucketscope.core.catalog.TableColumn.Type.BYTES;
import static io.bucketscope.core.catalog.TableColumn.Type.LONG;
import static io.bucketscope.core.catalog.TableColumn.Type.TEXT;
import static io.bucketscope.core.catalog.TableColumn.Type.TIMESTAMP;
import static io.bucketscope.core.catalog.TableColumn.essential;
import static io.bucketscope.core.catalog.TableColumn.optional;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The five Storage Lens tables, and the columns that AWS documents for each. */
public enum LensTableKind {
    DEFAULT_STORAGE_METRICS,
    DEFAULT_ACTIVITY_METRICS,
    BUCKET_PROPERTY_METRICS,
    EXPANDED_PREFIXES_STORAGE_METRICS,
    EXPANDED_PREFIXES_ACTIVITY_METRICS;

    private static final List<TableColumn> DIMENSIONS = List.of(
            optional("version_number", TEXT),
            essential("configuration_id", TEXT),
            essential("report_time", TIMESTAMP),
            optional("aws_account_id", TEXT),
            optional("aws_region", TEXT),
            optional("storage_class", TEXT),
            essential("record_type", TEXT),
            optional("record_value", TEXT),
            essential("bucket_name", TEXT));

    private static final String SIZE_BANDS = """
            0kb 0kb_to_128kb 128kb_to_256kb 256kb_to_512kb 512kb_to_1mb 1mb_to_2mb 2mb_to_4mb 4mb_to_8mb 8mb_to_16mb
            16mb_to_32mb 32mb_to_64mb 64mb_to_128mb 128mb_to_256mb 256mb_to_512mb 512mb_to_1gb 1gb_to_2gb 2gb_to_4gb
            larger_than_4gb
            """;

    private static final String STORAGE = """
            object_count storage_bytes current_version_object_count current_version_storage_bytes
            non_current_version_object_count non_current_version_storage_bytes delete_marker_object_count
            delete_marker_storage_bytes incomplete_mpu_object_count incomplete_mpu_storage_bytes
            incomplete_mpu_object_older_than_7_days_count incomplete_mpu_storage_older_than_7_days_bytes
            encrypted_object_count encrypted_storage_bytes object_lock_enabled_object_count
            object_lock_enabled_storage_bytes replicated_object_count replicated_storage_bytes
            replicated_object_source_count replicated_storage_source_bytes sse_kms_object_count sse_kms_storage_bytes
            bucket_key_sse_kms_object_count bucket_key_sse_kms_storage_bytes
            """ + eachBand("object_$0_count");

    private static final String ACTIVITY = """
            all_request_count get_request_count put_request_count head_request_count delete_request_count
            list_request_count post_request_count select_request_count select_scanned_bytes select_returned_bytes
            downloaded_bytes uploaded_bytes error_4xx_count error_5xx_count ok_status_200_count
            partial_content_status_206_count bad_request_error_400_count forbidden_error_403_count
            not_found_error_404_count internal_server_error_500_count service_unavailable_error_503_count
            all_sse_kms_encrypted_request_count all_unsupported_sig_request_count all_unsupported_tls_request_count
            average_first_byte_latency average_total_request_latency concurrent_put_503_error_count
            cross_region_request_count cross_region_transferred_bytes cross_region_without_replication_request_count
            cross_region_without_replication_transferred_bytes inregion_request_count inregion_transferred_bytes
            unique_objects_accessed_daily_count
            """ + eachBand("read_$0_request_count write_$0_request_count");

    private static final String PROPERTIES = """
            versioning_enabled_bucket_count mfa_delete_enabled_bucket_count sse_kms_enabled_bucket_count
            object_ownership_bucket_owner_enforced_bucket_count object_ownership_bucket_owner_preferred_bucket_count
            object_ownership_object_writer_bucket_count transfer_acceleration_enabled_bucket_count
            event_notification_enabled_bucket_count transition_lifecycle_rule_count expiration_lifecycle_rule_count
            non_current_version_transition_lifecycle_rule_count non_current_version_expiration_lifecycle_rule_count
            abort_incomplete_multipart_upload_lifecycle_rule_count expired_object_delete_marker_lifecycle_rule_count
            same_region_replication_rule_count cross_region_replication_rule_count same_account_replication_rule_count
            cross_account_replication_rule_count invalid_destination_replication_rule_count
            """;

    /** The columns that some question filters by, groups by or adds up. */
    private static final Set<String> DEPENDED_ON = Set.of("""
            aws_account_id aws_region storage_class record_value int_access_tier object_count storage_bytes
            non_current_version_object_count non_current_version_storage_bytes delete_marker_object_count
            delete_marker_storage_bytes incomplete_mpu_object_older_than_7_days_count
            incomplete_mpu_storage_older_than_7_days_bytes encrypted_object_count encrypted_storage_bytes
            current_version_object_count current_version_storage_bytes incomplete_mpu_object_count
            incomplete_mpu_storage_bytes all_request_count get_request_count put_request_count delete_request_count
            downloaded_bytes uploaded_bytes error_4xx_count error_5xx_count forbidden_error_403_count
            not_found_error_404_count service_unavailable_error_503_count transition_lifecycle_rule_count expiration_lifecycle_rule_count
            non_current_version_transition_lifecycle_rule_count non_current_version_expiration_lifecycle_rule_count
            """.split("\\s+"));

    static boolean isDependedOn(String column) {
        return DEPENDED_ON.contains(column);
    }

    public static Optional<LensTableKind> named(String table) {
        return Arrays.stream(values())
                .filter(kind -> kind.name().equalsIgnoreCase(table))
                .findFirst();
    }

    public List<TableColumn> columns() {
        return switch (this) {
            case DEFAULT_STORAGE_METRICS, EXPANDED_PREFIXES_STORAGE_METRICS ->
                with(List.of(optional("int_access_tier", TEXT)), STORAGE);
            case DEFAULT_ACTIVITY_METRICS, EXPANDED_PREFIXES_ACTIVITY_METRICS -> with(List.of(), ACTIVITY);
            case BUCKET_PROPERTY_METRICS -> with(List.of(), PROPERTIES);
        };
    }

    public boolean isActivity() {
        return this == DEFAULT_ACTIVITY_METRICS || this == EXPANDED_PREFIXES_ACTIVITY_METRICS;
    }

    /** The table with the same metrics for every prefix. */
    public LensTableKind expanded() {
        return isActivity() ? EXPANDED_PREFIXES_ACTIVITY_METRICS : EXPANDED_PREFIXES_STORAGE_METRICS;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static List<TableColumn> with(List<TableColumn> ownDimensions, String metrics) {
        return Stream.concat(
                        Stream.concat(DIMENSIONS.stream(), ownDimensions.stream()),
                        Pattern.compile("\\s+")
                                .splitAsStream(metrics)
                                .map(name -> optional(name, name.endsWith("_bytes") ? BYTES : LONG)))
                .toList();
    }

    private static String eachBand(String template) {
        return SIZE_BANDS.replaceAll("\\w+", template);
    }
}
