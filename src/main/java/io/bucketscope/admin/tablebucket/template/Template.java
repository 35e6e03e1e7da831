package io.bucketscope.admin.tablebucket.template;

import io.bucketscope.admin.tablebucket.TableSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A template that {@link TemplateWriter} wrote. A stack's own template is the only record of what is deployed. */
public record Template(JsonNode json) {

    /** The key in a template's metadata that marks it as Bucketscope's. */
    static final String MARK = "Bucketscope";

    static final int FORMAT = 1;

    /** The key in a resource's metadata for the bucket, namespace or table that it belongs to. */
    static final String SUBJECT = "Subject";

    static final String RETAIN = "Retain";

    /** Where in an S3 bucket a template goes that is too large to send directly. */
    public static final String UPLOAD_PREFIX = "bucketscope-templates/";

    /** Of a stack that has nothing yet. */
    public static final Template EMPTY = new Template(JsonMapper.shared().createObjectNode());

    /** Empty for a template that something else wrote, or edited until its tables cannot be read. */
    public static Optional<Template> parse(String text) {
        try {
            Template template = new Template(JsonMapper.shared().readTree(text));
            template.schemas();
            return Optional.of(template)
                    .filter(own -> own.notes().path("Format").asInt(0) == FORMAT);
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    /** The only role that may change the policies in it. */
    public Optional<String> deploymentRole() {
        return notes().path("DeploymentRole").stringValueOpt();
    }

    /** All ASCII, so its length is its size in bytes. */
    public String text() {
        return json.toString();
    }

    /** By each table's qualified name. */
    public Map<String, TableSchema> schemas() {
        Map<String, TableSchema> schemas = new LinkedHashMap<>();
        for (JsonNode resource : json.path("Resources")) {
            JsonNode metadata = resource.at("/Properties/IcebergMetadata");
            Optional<String> table = subjectOf(resource);
            if (!metadata.isMissingNode() && table.isPresent()) {
                schemas.put(
                        table.get(),
                        TemplateJson.MAPPER
                                .treeToValue(metadata, IcebergMetadata.class)
                                .toSchema());
            }
        }
        return schemas;
    }

    /** The qualified name of the bucket, namespace or table that a resource belongs to. */
    public Optional<String> subjectOf(String logicalId) {
        return subjectOf(json.path("Resources").path(logicalId));
    }

    public boolean retains(String logicalId) {
        JsonNode resource = json.path("Resources").path(logicalId);
        return resource.path("DeletionPolicy").asString("").equals(RETAIN);
    }

    public List<String> warnings() {
        Stream<String> keys = notes().path("BroughtKeys")
                .valueStream()
                .map(key -> "The policy of the key %s must have these statements, or no table can be made or read: %s"
                        .formatted(key.path("KeyArn").asString(), key.path("KeyPolicyNeeds")));
        return Stream.concat(notes().path("Warnings").valueStream().map(JsonNode::asString), keys)
                .toList();
    }

    private JsonNode notes() {
        return json.path("Metadata").path(MARK);
    }

    private static Optional<String> subjectOf(JsonNode resource) {
        return resource.path("Metadata").path(SUBJECT).stringValueOpt();
    }
}
