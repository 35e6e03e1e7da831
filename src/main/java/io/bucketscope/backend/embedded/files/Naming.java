package io.bucketscope.backend.embedded.files;

import java.util.Set;
import java.util.function.BiPredicate;

/** How AWS names the namespace of a subject, a bucket or a Lens configuration, and by namespace and name which directories are its tables. */
record Naming(String prefix, String suffix, BiPredicate<String, String> isTable) {

    String folderOf(String subject) {
        return prefix + subject.replace('.', '_') + suffix;
    }

    boolean namesASubject(String folder) {
        return folder.startsWith(prefix) && folder.substring(prefix.length()).endsWith(suffix);
    }

    /** Tables that are empty or unreadable do not name their subject, so their folder must. */
    Set<String> subjectsOf(FolderContents contents) {
        if (!contents.named().isEmpty() || contents.folder().tables().isEmpty()) {
            return contents.named();
        }
        String name = contents.folder().name();
        return Set.of(
                namesASubject(name)
                        ? name.substring(prefix.length(), name.length() - suffix.length())
                        : name.substring(name.indexOf('/') + 1));
    }

    boolean isAbout(FolderContents contents, String subject) {
        return contents.named().isEmpty()
                ? subjectsOf(contents).contains(subject) || subjectsOf(contents).contains(subject.replace('.', '_'))
                : contents.named().contains(subject);
    }
}
