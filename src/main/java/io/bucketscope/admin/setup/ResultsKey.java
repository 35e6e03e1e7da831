package io.bucketscope.admin.setup;

import static io.bucketscope.admin.iam.PolicyStatement.allow;

import io.bucketscope.admin.iam.PolicyStatement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The KMS key of a workgroup's results, which the workgroup names by id, by alias, or by the ARN of either. */
record ResultsKey(String arn) {

    private static final String SID = "EncryptResults";
    private static final String ALIAS = "alias/";

    /** Athena's managed results also need DescribeKey. */
    private static final String ACTIONS = "Decrypt GenerateDataKey DescribeKey";

    static Stream<PolicyStatement> statementsFor(Installation installation) {
        List<ResultsKey> keys = installation.sites().stream()
                .flatMap(site -> Stream.ofNullable(site.resultsKey())
                        .map(key -> key.startsWith("arn:")
                                ? key
                                : installation.arn("kms", site, key.startsWith(ALIAS) ? key : "key/" + key)))
                .distinct()
                .map(ResultsKey::new)
                .toList();
        List<String> byId =
                keys.stream().filter(key -> !key.isAlias()).map(ResultsKey::arn).toList();
        List<ResultsKey> aliases = keys.stream().filter(ResultsKey::isAlias).toList();
        return Stream.concat(
                Stream.of(allow(SID, "kms", ACTIONS, byId)),
                IntStream.range(0, aliases.size()).mapToObj(i -> aliases.get(i).byAlias(SID + "ByAlias" + (i + 1))));
    }

    private boolean isAlias() {
        return arn.contains(":" + ALIAS);
    }

    /** An alias as a resource does not cover its key, so this allows every key that has the alias. */
    private PolicyStatement byAlias(String sid) {
        int name = arn.indexOf(":" + ALIAS) + 1;
        return allow(sid, "kms", ACTIONS, List.of(arn.substring(0, name) + "key/*"))
                .onlyIf("ForAnyValue:StringEquals", "kms:ResourceAliases", List.of(arn.substring(name)));
    }
}
