package io.bucketscope.http.security;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.caller.Scope;
import io.bucketscope.base.caller.SigningKey;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.InetAddress;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.web.server.ConfigurableWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AbstractAuthenticationToken;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.oauth2.server.resource.web.authentication.BearerTokenAuthenticationFilter;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.writers.ContentSecurityPolicyHeaderWriter;
import org.springframework.security.web.header.writers.DelegatingRequestMatcherHeaderWriter;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.util.StringUtils;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;
import org.springframework.web.servlet.HandlerExceptionResolver;

@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {

    private static final String SCHEME = "Bearer ";
    private static final RequestMatcher CONSOLE = paths("/", "/index.html", "/console/**");
    private static final RequestMatcher OPEN = new OrRequestMatcher(
            CONSOLE,
            paths("/actuator/health/**", "/v3/api-docs/**", "/v3/api-docs.yaml", "/swagger-ui.html", "/swagger-ui/**"));

    private static final String CONSOLE_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                    + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    /** Settles who is calling. What a caller may do under /v1 is declared by each route. */
    @Bean
    SecurityFilterChain signIn(
            HttpSecurity http,
            SecuritySettings settings,
            AuthenticationManager callers,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        SignInRefusals refusals = new SignInRefusals(problems);
        BearerTokenAuthenticationFilter bearer =
                new BearerTokenAuthenticationFilter(callers, SecurityConfiguration::bearerOf);
        bearer.setAuthenticationFailureHandler(refusals::commence);

        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .cors(cors -> cors.configurationSource(allowing(settings.corsOrigins())))
                .headers(headers -> headers.addHeaderWriter(new DelegatingRequestMatcherHeaderWriter(
                        CONSOLE, new ContentSecurityPolicyHeaderWriter(CONSOLE_POLICY))))
                .addFilter(bearer)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ASYNC)
                        .permitAll()
                        .requestMatchers(OPEN)
                        .permitAll()
                        .requestMatchers("/actuator/**")
                        .hasAuthority(Scope.METRICS.label())
                        .anyRequest()
                        .authenticated())
                .exceptionHandling(failures -> failures.authenticationEntryPoint(refusals)
                        .accessDeniedHandler((request, response, denied) ->
                                problems.resolveException(request, response, null, Caller.missing(Scope.METRICS))))
                .build();
    }

    @Bean
    AuthenticationManager callers(ApiKeys keys, SecuritySettings settings, Clock clock) {
        List<AuthenticationProvider> providers = new ArrayList<>(List.of(keys));
        Optional.ofNullable(settings.oidc()).ifPresent(oidc -> providers.add(OidcTokens.provider(oidc, clock)));
        return new ProviderManager(providers);
    }

    @Bean
    SigningKey signingKey(SecuritySettings settings) {
        return new SigningKey(settings.signingKey());
    }

    static AbstractAuthenticationToken signedIn(Caller caller) {
        return new PreAuthenticatedAuthenticationToken(
                caller,
                null,
                AuthorityUtils.createAuthorityList(
                        caller.scopes().stream().map(Scope::label).toList()));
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

    /** Other origins get no CORS header but no refusal, since behind a proxy the service's own pages look foreign too. */
    private static CorsConfigurationSource allowing(List<String> origins) {
        CorsConfiguration allowed = new CorsConfiguration();
        allowed.setAllowedOrigins(origins);
        allowed.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        allowed.addAllowedHeader(CorsConfiguration.ALL);
        allowed.setExposedHeaders(ExposedHeaders.ALL);
        allowed.setMaxAge(Duration.ofHours(1));
        return request -> allowed.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) == null ? null : allowed;
    }

    /** Spring's own reader takes only the characters of a token, and an API key may have any. */
    private static @Nullable Authentication bearerOf(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .filter(header -> StringUtils.startsWithIgnoreCase(header, SCHEME) && !OPEN.matches(request))
                .map(header -> header.substring(SCHEME.length()).strip())
                .filter(StringUtils::hasText)
                .map(BearerTokenAuthenticationToken::new)
                .orElse(null);
    }

    private static RequestMatcher paths(String... patterns) {
        return new OrRequestMatcher(Arrays.stream(patterns)
                .<RequestMatcher>map(PathPatternRequestMatcher::pathPattern)
                .toList());
    }
}
