package io.bucketscope.admin.tablebucket.template;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes CloudFormation's JSON, turning each {@code ${variable}} in a text into Ref, Fn::GetAtt or Fn::Sub. */
final class TemplateJson {

    static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_EMPTY))
            .build();

    private static final Pattern LONE_VARIABLE = Pattern.compile("\\$\\{(\\w+)(?:\\.(\\w+))?}");

    private TemplateJson() {}

    static String variable(String name) {
        return "${" + name + "}";
    }

    static JsonNode write(Object value) {
        return withFunctions(MAPPER.valueToTree(value));
    }

    private static JsonNode withFunctions(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(property -> property.setValue(withFunctions(property.getValue())));
        } else if (node instanceof ArrayNode array) {
            return MAPPER.createArrayNode()
                    .addAll(array.valueStream().map(TemplateJson::withFunctions).toList());
        } else if (node.isString() && node.asString().contains("${")) {
            return MAPPER.valueToTree(functionFor(node.asString()));
        }
        return node;
    }

    private static Map<String, Object> functionFor(String text) {
        Matcher lone = LONE_VARIABLE.matcher(text);
        if (!lone.matches()) {
            return Map.of("Fn::Sub", text);
        }
        return lone.group(2) == null
                ? Map.of("Ref", lone.group(1))
                : Map.of("Fn::GetAtt", List.of(lone.group(1), lone.group(2)));
    }
}
