/** Reads a YAML or JSON body, and reports all its faults at once. */
@NullMarked
package io.bucketscope.admin.tablebucket.document;

import org.jspecify.annotations.NullMarked;
