package io.bucketscope.http.server;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.springframework.http.MediaType;

/** Documents a body that the method reads for itself, under any content type. */
@Retention(RetentionPolicy.RUNTIME)
public @interface TextBody {

    String type() default MediaType.APPLICATION_YAML_VALUE;

    String description();

    String example();
}
