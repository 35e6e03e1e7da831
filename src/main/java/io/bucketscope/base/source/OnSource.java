package io.bucketscope.base.source;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.annotation.MergedAnnotation;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.stereotype.Component;

/** Makes a class a component, but only when the service runs on one of these sources. */
@Component
@Retention(RetentionPolicy.RUNTIME)
@Conditional(OnSource.Matches.class)
public @interface OnSource {

    Source[] value();

    final class Matches implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            // The scan also comes by this annotation's own class, which does not have it.
            MergedAnnotation<OnSource> sources = metadata.getAnnotations().get(OnSource.class);
            return sources.isPresent()
                    && List.of(sources.getEnumArray("value", Source.class))
                            .contains(Source.of(context.getEnvironment()));
        }
    }
}
