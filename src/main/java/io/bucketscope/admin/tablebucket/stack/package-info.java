/** Hands out templates, and deploys them through CloudFormation change sets. The service itself remembers nothing. */
@NullMarked
package io.bucketscope.admin.tablebucket.stack;

import org.jspecify.annotations.NullMarked;
