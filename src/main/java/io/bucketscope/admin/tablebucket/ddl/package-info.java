/** Tables through Athena's DDL, and the policies of those who read them. */
@NullMarked
package io.bucketscope.admin.tablebucket.ddl;

import org.jspecify.annotations.NullMarked;
