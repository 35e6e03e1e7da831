package io.bucketscope.execution.web;

import io.bucketscope.change.DryRun;
import io.bucketscope.execution.Executions;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Facts;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Question;
import io.bucketscope.question.Request;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Method;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Maps a GET for every question. */
@Component
final class QuestionRoutes implements InitializingBean {

    /** These are no part of the question. */
    private static final List<Parameter<?>> ABOUT_THE_REPLY = Stream.concat(
                    Replies.PARAMETERS.stream(), Stream.of(DryRun.PARAMETER))
            .toList();

    private final List<Question<?>> questions;
    private final RequestMappingHandlerMapping mappings;
    private final Executions executions;
    private final Replies replies;
    private final ExecutionBodies bodies;
    private final Clock clock;

    QuestionRoutes(
            List<Question<?>> questions,
            @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mappings,
            Executions executions,
            Replies replies,
            ExecutionBodies bodies,
            Clock clock) {
        this.bodies = bodies;
        this.questions = questions;
        this.mappings = mappings;
        this.executions = executions;
        this.replies = replies;
        this.clock = clock;
    }

    static List<Parameter<?>> parametersOf(Definition definition) {
        return Stream.concat(definition.parameters().stream(), ABOUT_THE_REPLY.stream())
                .toList();
    }

    @Override
    public void afterPropertiesSet() {
        Method ask = ClassUtils.getMethod(Route.class, "ask", Map.class, Caller.class, HttpServletRequest.class);
        for (Question<?> question : questions) {
            RequestMappingInfo get = RequestMappingInfo.paths(
                            question.definition().path())
                    .methods(RequestMethod.GET)
                    .options(mappings.getBuilderConfiguration())
                    .build();
            mappings.registerMapping(get, new Route(question), ask);
        }
    }

    final class Route {

        private final Question<?> question;
        private final Definition definition;
        private final List<Parameter<?>> parameters;

        Route(Question<?> question) {
            this.question = question;
            this.definition = question.definition();
            this.parameters = parametersOf(definition);
        }

        /** A reply that is ready, as a reused answer is, goes out directly. A future would cost a second pass through the container. */
        public Object ask(
                @PathVariable Map<String, String> path,
                @AuthenticationPrincipal Caller caller,
                HttpServletRequest http) {
            CompletableFuture<ResponseEntity<ExecutionBody>> reply = reply(path, caller, http);
            return reply.isDone() ? reply.join() : reply;
        }

        private CompletableFuture<ResponseEntity<ExecutionBody>> reply(
                Map<String, String> path, Caller caller, HttpServletRequest http) {
            caller.require(Scope.READ);
            Parameter<String> subject = definition.subject().name();
            Arguments arguments = Arguments.of(http.getParameterMap(), clock.instant());
            arguments.requireOnly(parameters);
            Request request = new Request(
                    definition.name(),
                    subject == null ? "" : subject.read(path.get(subject.name())),
                    arguments.without(ABOUT_THE_REPLY),
                    caller.view());
            if (arguments.get(DryRun.PARAMETER)) {
                return dryRun(question, request)
                        .thenApply(body -> ResponseEntity.ok()
                                .contentType(MediaType.APPLICATION_JSON)
                                .body(body));
            }
            Duration maxAge =
                    Preferences.of(http).maxAge().orElse(definition.subject().reuse());
            return replies.reply(arguments, http, () -> executions.ask(question, request, caller, maxAge));
        }

        private <F extends Facts> CompletableFuture<ExecutionBody> dryRun(Question<F> asked, Request request) {
            return asked.checkAndLocate(request)
                    .thenCompose(facts -> asked.plan(request, facts, Planning.RUN_NOTHING))
                    .thenApply(query -> bodies.ofDryRun(definition, request.arguments(), query, clock.instant()));
        }
    }
}
