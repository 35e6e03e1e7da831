package io.bucketscope.security;

import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.InetAddress;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.web.server.ConfigurableWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.web.servlet.HandlerExceptionResolver;

@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {

    private static final String[] OPEN_PATHS = {
        "/", "/actuator/health/**", "/v3/api-docs/**", "/v3/api-docs.yaml", "/swagger-ui.html", "/swagger-ui/**"
    };

    /** Settles who is calling. What a caller may do depends on the request, so each feature checks that itself. */
    @Bean
    SecurityFilterChain signIn(
            HttpSecurity http, ApiKeys keys, @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new ApiKeyFilter(keys), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ASYNC)
                        .permitAll()
                        .requestMatchers(OPEN_PATHS)
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint((request, response, cause) ->
                        problems.resolveException(request, response, null, unauthenticated(request))))
                .build();
    }

    @Bean
    RequestRejectedHandler explainRejectedUrls() {
        return (request, response, rejection) ->
                response.sendError(HttpServletResponse.SC_BAD_REQUEST, rejection.getMessage());
    }

    @Bean
    WebServerFactoryCustomizer<ConfigurableWebServerFactory> loopbackUntilSignInIsConfigured(
            SecuritySettings settings, Environment environment) {
        return server -> {
            if (!settings.hasSignIn() && !environment.containsProperty("server.address")) {
                server.setAddress(InetAddress.getLoopbackAddress());
            }
        };
    }

    private static Problem unauthenticated(HttpServletRequest request) {
        return ProblemType.UNAUTHENTICATED
                .because(
                        request.getHeader(HttpHeaders.AUTHORIZATION) == null
                                ? "The request has no Authorization header."
                                : "The Authorization header holds no valid key.")
                .withFix("Send 'Authorization: Bearer <API key>'. In Swagger UI, use the Authorize button.");
    }
}
