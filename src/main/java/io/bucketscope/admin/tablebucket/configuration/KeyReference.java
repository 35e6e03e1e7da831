package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;

/**
 * A KMS key that the stack does not own.
 *
 * @param value may hold {@link Target placeholders}
 * @param inSsm whether the value is the name of the SSM parameter that holds the key's ARN
 */
public record KeyReference(String value, boolean inSsm) {

    private static final Format<String> ARN = Target.fillable(Arns.KmsKey.FORMAT);

    static final Format<KeyReference> FORMAT = Format.of(KeyReference::read);

    private static KeyReference read(String text) {
        if (SsmReferences.needsAcceleratorNaming(text)) {
            throw new BadValue(
                    "needs the accelerator's own naming; give the key's ARN, or the full path of its SSM parameter");
        }
        return SsmReferences.parameterIn(text)
                .map(parameter -> new KeyReference(parameter, true))
                .orElseGet(() -> new KeyReference(ARN.read(text), false));
    }
}
