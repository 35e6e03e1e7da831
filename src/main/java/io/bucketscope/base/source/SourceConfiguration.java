package io.bucketscope.base.source;

import java.util.EnumSet;
import java.util.Map;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class SourceConfiguration {

    @Bean
    Source source(Environment environment) {
        return Source.of(environment);
    }

    /** Runs before any bean is made, so that a half-configured deployment never serves demo data. */
    @Bean
    static BeanFactoryPostProcessor refuseSettingsOfOtherSources(Environment environment) {
        Source chosen = Source.of(environment);
        Binder binder = Binder.get(environment);
        return beans -> EnumSet.complementOf(EnumSet.of(chosen))
                .forEach(other -> other.ownSettings().forEach(prefix -> {
                    Map<String, String> given = binder.bind(prefix, Bindable.mapOf(String.class, String.class))
                            .orElseGet(Map::of);
                    if (!given.isEmpty()) {
                        String reason = "%s.%s belongs to the source '%3$s'. Set %4$s=%3$s, or remove that setting."
                                .formatted(prefix, given.keySet().iterator().next(), other.label(), Source.SETTING);
                        throw new InvalidConfigurationPropertyValueException(Source.SETTING, chosen.label(), reason);
                    }
                }));
    }
}
