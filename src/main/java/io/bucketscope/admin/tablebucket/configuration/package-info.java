/** The configuration of the S3 Tables module of AWS's Modern Data Architecture Accelerator: reading one, and comparing two. */
@NullMarked
package io.bucketscope.admin.tablebucket.configuration;

import org.jspecify.annotations.NullMarked;
