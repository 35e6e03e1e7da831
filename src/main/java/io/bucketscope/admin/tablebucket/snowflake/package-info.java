/** The policies and statements that let Snowflake use a table bucket. Nothing here calls Snowflake or AWS. */
@NullMarked
package io.bucketscope.admin.tablebucket.snowflake;

import org.jspecify.annotations.NullMarked;
