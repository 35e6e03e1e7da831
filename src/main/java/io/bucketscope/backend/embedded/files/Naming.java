package io.bucketscope.backend.embedded.files;

import java.util.Set;
import java.util.function.BiPredicate;

/**
 * How AWS names the namespace of a subject, which is a bucket or a Lens configuration.
 *
 * @param isTable tests a namespace and a directory's name
 */
record Naming(String prefix, String suffix, BiPredicate<String, String> isTable) {

    String folderOf(String subject) {
        return prefix + subject.replace('.', '_') + suffix;
    }

    boolean isNamedAfterSubject(String folder) {
        return folder.startsWith(prefix) && folder.substring(prefix.length()).endsWith(suffix);
    }

    /** The subjects that the rows name. If the tables are empty or unreadable, the folder's name gives the subject. */
    Set<String> subjectsOf(FolderContents contents) {
        if (!contents.subjectsInRows().isEmpty() || contents.folder().tables().isEmpty()) {
            return contents.subjectsInRows();
        }
        String name = contents.folder().name();
        return Set.of(
                isNamedAfterSubject(name)
                        ? name.substring(prefix.length(), name.length() - suffix.length())
                        : name.substring(name.indexOf('/') + 1));
    }

    boolean isAbout(FolderContents contents, String subject) {
        Set<String> subjects = subjectsOf(contents);
        return subjects.contains(subject)
                || (contents.subjectsInRows().isEmpty() && subjects.contains(subject.replace('.', '_')));
    }
}
