/** Query parameters: each is declared once, and that declaration reads it and documents it. */
@NullMarked
package io.bucketscope.base.parameter;

import org.jspecify.annotations.NullMarked;
