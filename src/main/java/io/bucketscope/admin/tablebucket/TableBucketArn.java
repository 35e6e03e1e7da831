package io.bucketscope.admin.tablebucket;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.core.catalog.TableBucketNames;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public record TableBucketArn(String partition, String region, String account, String name) {

    private static final Pattern PARTS =
            Pattern.compile("arn:(aws[a-z-]{0,20}):s3tables:([^:]+):(\\d{12}):bucket/([^/]+)");

    public static final String EXAMPLE = "arn:aws:s3tables:eu-west-1:111122223333:bucket/sales";

    public static final Format<TableBucketArn> FORMAT = Format.of(text -> {
        Matcher parts = PARTS.matcher(text.strip());
        if (!parts.matches()
                || Arns.RegionName.FORMAT.find(parts.group(2)).isEmpty()
                || TableBucketNames.BUCKET.find(parts.group(4)).isEmpty()) {
            throw new BadValue("is not the ARN of a table bucket, such as " + EXAMPLE);
        }
        return new TableBucketArn(parts.group(1), parts.group(2), parts.group(3), parts.group(4));
    });

    public boolean isManaged() {
        return name.equals(Names.MANAGED_BUCKET);
    }

    public String everyTable() {
        return this + "/table/*";
    }

    /** Some actions apply to the bucket and some to its tables, so a statement on the bucket names both. */
    public List<String> withTables() {
        return List.of(toString(), everyTable());
    }

    /** The ARN of something in the same account and Region. */
    public String siblingArn(String service, String resource) {
        return Arns.of(partition, service, region, account, resource);
    }

    @Override
    public String toString() {
        return siblingArn("s3tables", "bucket/" + name);
    }
}
