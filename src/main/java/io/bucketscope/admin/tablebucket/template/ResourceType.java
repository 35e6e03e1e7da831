package io.bucketscope.admin.tablebucket.template;

import io.bucketscope.base.parameter.Format;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** The resources that a template of table buckets holds. */
public enum ResourceType {
    KEY("AWS::KMS::Key", true),
    BUCKET("AWS::S3Tables::TableBucket", true),
    /** Retained, so that a bucket that leaves the stack is not opened to the whole account. */
    BUCKET_POLICY("AWS::S3Tables::TableBucketPolicy", true),
    NAMESPACE("AWS::S3Tables::Namespace", true),
    TABLE("AWS::S3Tables::Table", true),
    TABLE_POLICY("AWS::S3Tables::TablePolicy", false),
    EXPORT("AWS::SSM::Parameter", false);

    private final String typeName;
    private final boolean retained;

    ResourceType(String typeName, boolean retained) {
        this.typeName = typeName;
        this.retained = retained;
    }

    public static Optional<ResourceType> named(String typeName) {
        return Stream.of(values())
                .filter(type -> type.typeName.equals(typeName))
                .findFirst();
    }

    public String typeName() {
        return typeName;
    }

    /** Whether it outlives its removal from the stack, its replacement and the stack itself. */
    boolean isRetained() {
        return retained;
    }

    String logicalId(String name) {
        return LogicalIds.of(StringUtils.capitalize(Format.label(this)), name);
    }
}
