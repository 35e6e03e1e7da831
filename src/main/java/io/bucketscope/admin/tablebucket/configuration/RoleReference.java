package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.admin.tablebucket.Value;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.Format;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One way of naming an IAM role.
 *
 * @param value may hold {@link Target placeholders}
 * @param inSsm whether the value is the name of the SSM parameter that holds the real one
 */
public record RoleReference(Kind kind, String value, boolean inSsm) {

    // No format admits a wildcard, which a policy would match with many roles.
    private static final Format<String> ARN = Target.fillable(Arns.Role.FORMAT);
    private static final Format<String> ID =
            Format.matching("AROA[A-Z0-9]{12,124}", "a role's unique id, which begins with AROA");
    private static final Format<String> NAME = Target.fillable(
            Format.matching("[\\w+=,.@-]{1,64}", "a role's name: up to 64 ASCII letters, digits and _+=,.@-"));

    public enum Kind {
        ARN,
        /** The unique id, which begins with AROA. */
        ID,
        NAME,
        /** The name of a permission set of IAM Identity Center, from which the name of the role is derived. */
        SSO_NAME
    }

    /** Reads one entry under {@code roles}. If it names the role in several ways, the most exact one counts. */
    static Optional<RoleReference> read(Value entry, Consumer<String> warnings) {
        entry.only("arn", "id", "name", "sso", "immutable", "refId");
        entry.get("immutable").as(Format.FLAG);
        entry.get("refId").as(Format.TEXT);
        Kind byName = entry.get("sso").as(Format.FLAG).orElse(false) ? Kind.SSO_NAME : Kind.NAME;
        if (Stream.of("arn", "id", "name").noneMatch(key -> entry.get(key).isPresent())) {
            entry.fault("needs one of arn, id and name");
        }
        Optional<RoleReference> role = Stream.of(
                        reference(entry.get("arn"), Kind.ARN, ARN),
                        reference(entry.get("id"), Kind.ID, ID),
                        reference(entry.get("name"), byName, NAME))
                .flatMap(Optional::stream)
                .findFirst();
        if (role.isEmpty()) {
            warnings.accept(
                    entry.path()
                            + " needs the accelerator's own naming, so it is granted nothing. Give the role's ARN, name or id, or the full path of its SSM parameter.");
        }
        return role;
    }

    @Override
    public String toString() {
        return (kind == Kind.SSO_NAME ? "sso:" : "") + (inSsm ? "ssm:" : "") + value;
    }

    private static Optional<RoleReference> reference(Value given, Kind kind, Format<String> literal) {
        return given.as(Format.of(text -> parse(text, kind, literal))).flatMap(role -> role);
    }

    private static Optional<RoleReference> parse(String text, Kind kind, Format<String> literal) {
        if (SsmReferences.needsAcceleratorNaming(text)) {
            return Optional.empty();
        }
        return Optional.of(SsmReferences.parameterIn(text)
                .map(parameter -> new RoleReference(kind, parameter, true))
                .orElseGet(() -> new RoleReference(kind, literal.read(text), false)));
    }
}
