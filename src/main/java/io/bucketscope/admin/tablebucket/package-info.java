/** What templates, DDL and Snowflake share: one model of a table, and one of who may do what with it. */
@NullMarked
package io.bucketscope.admin.tablebucket;

import org.jspecify.annotations.NullMarked;
