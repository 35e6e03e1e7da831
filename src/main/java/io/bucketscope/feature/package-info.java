/** The questions, each of which is parameters, SQL and a row type; they may import {@code http}, {@code core} and {@code base}. */
package io.bucketscope.feature;
