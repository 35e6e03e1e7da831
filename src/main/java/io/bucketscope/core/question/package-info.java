/** What a question is: its parameters, its SQL and its row type. It knows nothing of waiting, paging or engines. */
@NullMarked
package io.bucketscope.core.question;

import org.jspecify.annotations.NullMarked;
