package io.bucketscope.http.server;

import io.bucketscope.base.runtime.HeapBudget;
import java.util.List;
import java.util.stream.Stream;
import org.apache.coyote.AbstractProtocol;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    private static final int HEAP_BYTES_A_REQUEST = 128 << 10;

    private final ControllerParameters parameters;

    WebConfiguration(ControllerParameters parameters) {
        this.parameters = parameters;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(parameters);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        Stream.of(parameters, new RequiredRights())
                .forEach(check -> registry.addInterceptor(check).addPathPatterns("/v1/**"));
    }

    /** Unordered, so it runs after Boot's own customizer, and this valve is the first to see a failure. */
    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> problemsInsteadOfErrorPages() {
        return server -> server.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new ProblemReportValve()));
    }

    /** Unless it is told otherwise, curl calls any body a form, whose text Tomcat would take for parameters. */
    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> bodiesAreNeverForms() {
        return server -> server.addConnectorCustomizers(connector -> connector.setParseBodyMethods(null));
    }

    /** Tomcat's own limit takes no account of the heap, which a crowd of waiting clients would exhaust. */
    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> connectionsThatFitTheHeap(Environment environment) {
        int fitting = HeapBudget.CONNECTIONS.fits(HEAP_BYTES_A_REQUEST);
        return server -> server.addConnectorCustomizers(connector -> {
            if (!environment.containsProperty("server.tomcat.max-connections")
                    && connector.getProtocolHandler() instanceof AbstractProtocol<?> protocol) {
                protocol.setMaxConnections(Math.min(protocol.getMaxConnections(), fitting));
            }
        });
    }
}
