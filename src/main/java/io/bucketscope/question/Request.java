package io.bucketscope.question;

import io.bucketscope.parameter.Arguments;
import io.bucketscope.security.View;

/** A question as one caller asked it. */
public record Request(String question, String subject, Arguments arguments, View view) {}
