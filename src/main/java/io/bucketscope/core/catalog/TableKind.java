package io.bucketscope.core.catalog;

import static io.bucketscope.core.catalog.TableColumn.Type.BOOLEAN;
import static io.bucketscope.core.catalog.TableColumn.Type.LONG;
import static io.bucketscope.core.catalog.TableColumn.Type.MAP;
import static io.bucketscope.core.catalog.TableColumn.Type.TEXT;
import static io.bucketscope.core.catalog.TableColumn.Type.TIMESTAMP;
import static io.bucketscope.core.catalog.TableColumn.essential;
import static io.bucketscope.core.catalog.TableColumn.optional;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The three S3 Metadata tables, and the columns that AWS documents for each. */
public enum TableKind {
    JOURNAL,
    INVENTORY,
    ANNOTATION;

    private static final List<TableColumn> OF_OBJECT = List.of(
            essential("bucket", TEXT),
            essential("key", TEXT),
            essential("sequence_number", TEXT),
            optional("version_id", TEXT),
            optional("is_delete_marker", BOOLEAN),
            optional("size", LONG),
            optional("last_modified_date", TIMESTAMP),
            optional("e_tag", TEXT),
            optional("storage_class", TEXT),
            optional("is_multipart", BOOLEAN),
            optional("encryption_status", TEXT),
            optional("is_bucket_key_enabled", BOOLEAN),
            optional("kms_key_arn", TEXT),
            optional("checksum_algorithm", TEXT),
            optional("object_tags", MAP),
            optional("user_metadata", MAP),
            optional("object_join_key", TEXT));

    private static final List<TableColumn> OF_EVENT = List.of(
            essential("record_type", TEXT),
            essential("record_timestamp", TIMESTAMP),
            optional("requester", TEXT),
            optional("source_ip_address", TEXT),
            optional("request_id", TEXT),
            optional("annotation", TableColumn.Type.ANNOTATION));

    private static final List<TableColumn> OF_ANNOTATION = List.of(
            essential("bucket", TEXT),
            essential("object_key", TEXT),
            optional("object_version_id", TEXT),
            essential("object_join_key", TEXT),
            essential("name", TEXT),
            optional("sequence_number", TEXT),
            optional("last_modified_date", TIMESTAMP),
            optional("size", LONG),
            optional("e_tag", TEXT),
            optional("checksum_algorithm", TEXT),
            optional("replication_status", TEXT),
            optional("text_value", TEXT));

    public List<TableColumn> columns() {
        return switch (this) {
            case JOURNAL -> Stream.concat(OF_OBJECT.stream(), OF_EVENT.stream()).toList();
            case INVENTORY -> OF_OBJECT;
            case ANNOTATION -> OF_ANNOTATION;
        };
    }

    /** Also the table's name, unless a V1 configuration chose another. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
