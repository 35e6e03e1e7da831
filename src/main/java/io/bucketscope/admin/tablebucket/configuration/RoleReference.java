package io.bucketscope.admin.tablebucket.configuration;

/**
 * One way of naming an IAM role.
 *
 * @param value may hold {@link Target placeholders}
 * @param inSsm whether the value is the name of the SSM parameter that holds the real one
 */
public record RoleReference(Kind kind, String value, boolean inSsm) {

    public enum Kind {
        ARN,
        /** The unique id, which begins with AROA. */
        ID,
        NAME,
        /** The name of a permission set of IAM Identity Center, which names the role itself. */
        SSO_NAME
    }

    @Override
    public String toString() {
        return switch (kind) {
                    case ARN, ID, NAME -> "";
                    case SSO_NAME -> "sso:";
                }
                + (inSsm ? "ssm:" : "")
                + value;
    }
}
