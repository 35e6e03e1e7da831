/** Turns a configuration into a CloudFormation template, and reads such a template back. */
@NullMarked
package io.bucketscope.admin.tablebucket.template;

import org.jspecify.annotations.NullMarked;
