package io.bucketscope.base.source;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Creates a bean only when the service runs on one of these sources. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Conditional(OnSource.Matches.class)
public @interface OnSource {

    Source[] value();

    final class Matches implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return List.of(metadata.getAnnotations().get(OnSource.class).getEnumArray("value", Source.class))
                    .contains(Source.of(context.getEnvironment()));
        }
    }
}
