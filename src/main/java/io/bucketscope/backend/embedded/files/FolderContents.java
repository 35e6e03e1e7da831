package io.bucketscope.backend.embedded.files;

import java.util.Set;

/** What a folder was found to hold. */
interface FolderContents {

    Folder folder();

    /** The buckets or Lens configurations that its rows name. */
    Set<String> subjectsInRows();
}
