package io.bucketscope.admin.tablebucket;

import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.core.catalog.TableBucketNames;

/** The names that S3 Tables accepts. None can hold a character that is special in SQL, a shell or a template. */
public final class Names {

    /** The bucket in which AWS keeps S3 Metadata and Storage Lens. */
    public static final String MANAGED_BUCKET = "aws-s3";

    public interface OwnBucket {
        Format<String> FORMAT = unreserved(
                TableBucketNames.BUCKET, "(aws|xn--|sthree-|amzn-s3-demo-).*|.*(-s3alias|--ol-s3|--x-s3|--table-s3)");
    }

    public interface TableName {
        Format<String> FORMAT = Format.matching(
                "[a-z0-9][a-z0-9_]{0,254}",
                "1 to 255 lower-case letters, digits and underscores, beginning with a letter or digit");
    }

    public interface OwnNamespace {
        Format<String> FORMAT = unreserved(TableName.FORMAT, "aws.*");
    }

    public static final Format<String> COLUMN =
            Format.matching("\\w[\\w -]{0,254}", "1 to 255 ASCII letters, digits, underscores, hyphens and spaces");

    /** Glue, and so Athena, does not show a table that has a column with a capital letter. */
    public static final Format<String> ATHENA_COLUMN =
            Format.matching("[a-z0-9_]{1,255}", "1 to 255 lower-case letters, digits and underscores");

    private Names() {}

    private static Format<String> unreserved(Format<String> format, String reserved) {
        return format.map(name -> {
            if (name.matches(reserved)) {
                throw new BadValue("is reserved for AWS");
            }
            return name;
        });
    }
}
