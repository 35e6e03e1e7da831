package io.bucketscope.core.question;

/** What a question asks to have run. The execution budgets, cancels and resumes either kind. */
public sealed interface Queries permits Query, QueryPerBucket {}
