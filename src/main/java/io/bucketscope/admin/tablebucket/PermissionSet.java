package io.bucketscope.admin.tablebucket;

import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.base.parameter.Format;
import java.util.List;
import java.util.stream.Stream;

/** Each set includes those before it. None may change a policy. */
public enum PermissionSet {
    READER("GetTable GetTableData GetTableMetadataLocation", "GetTableBucket GetNamespace ListNamespaces ListTables"),
    WRITER("PutTableData UpdateTableMetadataLocation", ""),
    ADMIN("DeleteTable RenameTable", "CreateTable CreateNamespace DeleteNamespace");

    /** What readers and writers alike need on the key of an encrypted table. */
    public static final List<String> KEY_ACTIONS = List.of("kms:Decrypt", "kms:GenerateDataKey");

    /** Whether a set is granted on a whole bucket or on one table. */
    public enum Reach {
        BUCKET,
        TABLE
    }

    private final String onTables;
    private final String onBucket;

    PermissionSet(String onTables, String onBucket) {
        this.onTables = onTables;
        this.onBucket = onBucket;
    }

    public boolean includes(PermissionSet other) {
        return compareTo(other) >= 0;
    }

    public List<String> actions(Reach reach) {
        return Stream.of(values())
                .filter(this::includes)
                .flatMap(set -> set.addedActions(reach).stream())
                .toList();
    }

    /** The actions that the set before it lacks. */
    public List<String> addedActions(Reach reach) {
        return PolicyStatement.actionsOf("s3tables", reach == Reach.TABLE ? onTables : onTables + " " + onBucket);
    }

    public String label() {
        return Format.label(this);
    }
}
