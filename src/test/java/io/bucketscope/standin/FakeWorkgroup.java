package io.bucketscope.standin;

import java.util.Arrays;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The workgroups that the stand-in has, each named after its constant in lower case. */
public enum FakeWorkgroup {
    ENCRYPTED("{'EnforceWorkGroupConfiguration':true,'ResultConfiguration':{LOCATION,SSE_KMS}}"),
    MANAGED("{'ManagedQueryResultsConfiguration':{'Enabled':true,'EncryptionConfiguration':{'KmsKey':KEY}}}"),
    ALIASED("{'EnforceWorkGroupConfiguration':true,'ResultConfiguration':{LOCATION,SSE_KMS}}", "alias/results"),
    MANAGED_BY_ALIAS_ARN(
            "{'ManagedQueryResultsConfiguration':{'Enabled':true,'EncryptionConfiguration':{'KmsKey':KEY}}}",
            "arn:aws:kms:eu-west-2:444455556666:alias/shared"),
    NOT_ENFORCED("{'EnforceWorkGroupConfiguration':false,'ResultConfiguration':{LOCATION,SSE_KMS}}"),
    SSE_S3(
            "{'EnforceWorkGroupConfiguration':true,'ResultConfiguration':{LOCATION,'EncryptionConfiguration':{'EncryptionOption':'SSE_S3'}}}"),
    MANAGED_WITH_AWS_KEY("{'ManagedQueryResultsConfiguration':{'Enabled':true}}"),
    NO_LOCATION("{'EnforceWorkGroupConfiguration':true,'ResultConfiguration':{SSE_KMS}}"),
    REQUESTER_PAYS(
            "{'RequesterPaysEnabled':true,'EnforceWorkGroupConfiguration':true,'ResultConfiguration':{LOCATION,SSE_KMS}}");

    public static final String RESULTS_BUCKET = "athena-results";
    public static final String RESULTS_KEY = "arn:aws:kms:us-east-1:111122223333:key/results";

    private final String configuration;
    private final String key;

    FakeWorkgroup(String configuration) {
        this(configuration, RESULTS_KEY);
    }

    FakeWorkgroup(String configuration, String key) {
        this.configuration = configuration;
        this.key = key;
    }

    static FakeWorkgroup named(String name) {
        return Arrays.stream(values())
                .filter(workgroup -> workgroup.label().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new AwsError(400, "InvalidRequestException", "WorkGroup " + name + " is not found."));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isManaged() {
        return name().startsWith("MANAGED");
    }

    JsonNode configuration(String engine) {
        return JsonMapper.shared()
                .readTree(configuration
                        .replaceFirst("}$", ",'EngineVersion':{'EffectiveEngineVersion':'" + engine + "'}}")
                        .replace("LOCATION", "'OutputLocation':'s3://" + RESULTS_BUCKET + "/results/'")
                        .replace("SSE_KMS", "'EncryptionConfiguration':{'EncryptionOption':'SSE_KMS','KmsKey':KEY}")
                        .replace("KEY", "'" + key + "'")
                        .replace('\'', '"'));
    }
}
