package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.admin.tablebucket.TableBucketArn;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.Format;
import java.util.regex.Pattern;

/** Where a configuration is deployed. It fills the placeholders {@code {{partition}}}, {@code {{region}}} and {@code {{account}}}. */
public record Target(String partition, String region, String account) {

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ *(partition|region|account) *}}");

    /** Stands in while a value's form is checked. */
    private static final Target ANY = new Target("aws", "us-east-1", "000000000000");

    public static Target of(String region, String account) {
        return new Target(Arns.partitionOf(region).id(), region, account);
    }

    public String fill(String text) {
        return PLACEHOLDER.matcher(text).replaceAll(found -> switch (found.group(1)) {
            case "partition" -> partition;
            case "region" -> region;
            default -> account;
        });
    }

    public TableBucketArn bucket(String name) {
        return new TableBucketArn(partition, region, account, name);
    }

    public String iamArn(String resource) {
        return Arns.of(partition, "iam", "", account, resource);
    }

    /** Accepts text that has this format once its placeholders are filled, and returns it unfilled. */
    static Format<String> fillable(Format<String> format) {
        return Format.of(text -> {
            format.read(ANY.fill(text));
            return text;
        });
    }
}
