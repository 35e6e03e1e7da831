package io.bucketscope.admin.tablebucket.configuration;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.base.parameter.Format;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The accelerator's ways to give a value by naming the SSM parameter that holds it. */
final class SsmReferences {

    private static final Pattern SSM = Pattern.compile("ssm:\\s*(.*)|\\{\\{resolve:ssm:(.*)}}");
    private static final Pattern ACCELERATOR_NAMING = Pattern.compile(
            "^(generated-role-id|ssm-org|ssm-domain|ssm-env):|\\{\\{ *((org|domain|env|module_name) *}}|context:)");

    private static final Format<String> PARAMETER = Target.fillable(Format.matching(
            "/?[\\w.-][\\w./-]{0,1000}", "a reference to an SSM parameter, such as ssm:/roles/analyst"));

    private SsmReferences() {}

    /** Empty if the text is the value itself. */
    static Optional<String> parameterIn(String text) {
        return Optional.of(SSM.matcher(text))
                .filter(Matcher::matches)
                .map(ssm -> PARAMETER.read(requireNonNullElse(ssm.group(1), ssm.group(2))));
    }

    /** Whether only the accelerator, which knows the organization's names, could tell what the text stands for. */
    static boolean needsAcceleratorNaming(String text) {
        return ACCELERATOR_NAMING.matcher(text).find();
    }
}
