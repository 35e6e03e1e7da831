package io.bucketscope.backend.aws.s3metadata;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One difference between a bucket's S3 Metadata configuration and the one that is wanted. */
public sealed interface MetadataChange {

    String describe();

    String billing();

    /** @param retentionDays 0 for ever */
    record Create(
            int retentionDays, boolean inventory, @Nullable String annotationRole) implements MetadataChange {

        @Override
        public String describe() {
            return "Create the configuration, with a journal that keeps records %s%s%s."
                    .formatted(
                            kept(retentionDays),
                            inventory ? ", and an inventory table" : "",
                            annotationRole == null ? "" : ", and an annotation table");
        }

        @Override
        public String billing() {
            return "AWS bills for every journal update, for each table's backfill by the object, and for the tables' storage.";
        }
    }

    record Retain(int days) implements MetadataChange {

        @Override
        public String describe() {
            return "Keep the journal's records " + kept(days)
                    + (days == 0 ? "." : ". Older ones are deleted for good within two days.");
        }

        @Override
        public String billing() {
            return "AWS bills for the journal's storage.";
        }
    }

    /** @param role only for the annotation table */
    record Switch(TableKind table, boolean on, @Nullable String role) implements MetadataChange {

        @Override
        public String describe() {
            return on
                    ? "Turn the %s table on%s. If an earlier one was left behind, delete it first."
                            .formatted(table.label(), role == null ? "" : ", with role " + role)
                    : "Turn the %s table off. It stays behind, frozen.".formatted(table.label());
        }

        @Override
        public String billing() {
            return on
                    ? "AWS bills for a backfill by the object, and for the table's storage."
                    : "AWS bills for a frozen table's storage until you delete it.";
        }
    }

    /** @param role the annotation table's current role, if it is known */
    static List<MetadataChange> between(BucketTables now, @Nullable String role, WantedMetadata wanted) {
        boolean annotationOn = isOn(now, TableKind.ANNOTATION);
        boolean annotation = requireNonNullElse(wanted.annotation(), annotationOn);
        if (!annotation && wanted.annotation() == null && wanted.annotationRole() != null) {
            throw ProblemType.INVALID_BODY
                    .because("annotationRole is given, but the annotation table is off.")
                    .withFix("Add \"annotation\": true to turn it on.");
        }
        String wantedRole = Optional.ofNullable(wanted.annotationRole()).orElse(role);
        if (annotation && !annotationOn && wantedRole == null) {
            throw ProblemType.INVALID_BODY
                    .because("The annotation table needs annotationRole.")
                    .withFix("GET /v1/setup/iam-policy?feature=setup gives that role's policies.");
        }
        Integer days = wanted.journalRetentionDays();
        if (!now.hasMetadata()) {
            return List.of(new Create(
                    requireNonNullElse(days, 0),
                    requireNonNullElse(wanted.inventory(), true),
                    annotation ? wantedRole : null));
        }
        List<MetadataChange> changes = new ArrayList<>();
        if (days != null && !days.equals(requireNonNullElse(now.journalRetentionDays(), 0))) {
            changes.add(new Retain(days));
        }
        Boolean inventory = wanted.inventory();
        if (inventory != null && inventory != isOn(now, TableKind.INVENTORY)) {
            changes.add(new Switch(TableKind.INVENTORY, inventory, null));
        }
        if (annotation != annotationOn || (annotation && !Objects.equals(wantedRole, role))) {
            changes.add(new Switch(TableKind.ANNOTATION, annotation, annotation ? wantedRole : null));
        }
        return changes;
    }

    static boolean isOn(BucketTables tables, TableKind kind) {
        return tables.state(kind) != TableState.MISSING && tables.state(kind) != TableState.DISABLED;
    }

    private static String kept(int days) {
        return days == 0 ? "for ever" : "for " + days + " days";
    }
}
