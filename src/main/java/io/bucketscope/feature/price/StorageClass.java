package io.bucketscope.feature.price;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** The classes of general purpose buckets, with the rules by which S3 bills and moves them. */
public enum StorageClass {
    STANDARD(0),
    REDUCED_REDUNDANCY(0),
    STANDARD_IA(30),
    ONEZONE_IA(30),
    INTELLIGENT_TIERING(0),
    GLACIER_IR(90),
    GLACIER(90),
    DEEP_ARCHIVE(180);

    /** Below this size, some classes round an object up, and lifecycle rules by default leave it where it is. */
    public static final long SMALL_OBJECT_BYTES = 128 * 1024;

    private final int minimumDays;

    StorageClass(int minimumDays) {
        this.minimumDays = minimumDays;
    }

    /** The classes that meet a test, as the tables spell them. */
    public static List<String> names(Predicate<StorageClass> test) {
        return Arrays.stream(values()).filter(test).map(StorageClass::name).toList();
    }

    /** An object that leaves the class sooner is still billed for this long. */
    public int minimumDays() {
        return minimumDays;
    }

    public boolean roundsSmallObjectsUp() {
        return this == STANDARD_IA || this == ONEZONE_IA || this == GLACIER_IR;
    }

    /** Whether its objects must be restored before they can be read. */
    public boolean isArchive() {
        return this == GLACIER || this == DEEP_ARCHIVE;
    }

    /** Whether a lifecycle rule can move an object from this class to that one. */
    public boolean transitionsTo(StorageClass target) {
        return switch (target) {
            case STANDARD, REDUCED_REDUNDANCY -> false;
            case STANDARD_IA -> this == STANDARD;
            case INTELLIGENT_TIERING -> this == STANDARD || this == STANDARD_IA;
            case ONEZONE_IA, GLACIER_IR -> this == STANDARD || this == STANDARD_IA || this == INTELLIGENT_TIERING;
            case GLACIER -> !isArchive();
            case DEEP_ARCHIVE -> this != DEEP_ARCHIVE;
        };
    }
}
