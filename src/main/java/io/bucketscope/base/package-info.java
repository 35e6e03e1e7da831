/** The small vocabulary that all groups share; it imports no other group. */
package io.bucketscope.base;
