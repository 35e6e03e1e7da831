/** What templates, DDL and Snowflake share: one model of a table and of who may use it, and the reading of YAML bodies. */
@NullMarked
package io.bucketscope.admin.tablebucket;

import org.jspecify.annotations.NullMarked;
