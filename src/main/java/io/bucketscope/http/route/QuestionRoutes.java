package io.bucketscope.http.route;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.core.execution.Asked;
import io.bucketscope.core.execution.KnownQuestions;
import io.bucketscope.core.execution.Questions;
import io.bucketscope.core.question.Definition;
import io.bucketscope.http.server.Calls;
import io.bucketscope.http.server.Needs;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Method;
import java.util.concurrent.CompletableFuture;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Maps a GET for every question. */
@Component
final class QuestionRoutes {

    QuestionRoutes(
            KnownQuestions known,
            Questions questions,
            Replies replies,
            @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mappings) {
        Method ask = ClassUtils.getMethod(Route.class, "ask", HttpServletRequest.class);
        for (Definition question : known.definitions()) {
            RequestMappingInfo get = RequestMappingInfo.paths(question.path())
                    .methods(RequestMethod.GET)
                    .options(mappings.getBuilderConfiguration())
                    .build();
            mappings.registerMapping(get, new Route(question.name(), questions, replies), ask);
        }
    }

    record Route(String question, Questions questions, Replies replies) {

        /** A reply that is ready, as a reused answer is, goes out directly. A future would cost a second pass through the container. */
        @Needs({})
        public Object ask(HttpServletRequest request) {
            Arguments arguments = Calls.arguments(request);
            Questions.Asking asking = new Questions.Asking(
                    question,
                    Calls.pathVariables(request).values().stream().findFirst().orElse(null),
                    arguments,
                    ReplyOptions.BINDING.parameters(),
                    Preferences.of(request).maxAge());
            CompletableFuture<? extends Asked> asked = questions.ask(Calls.of(request), asking);
            ReplyOptions options =
                    (ReplyOptions) requireNonNull(ReplyOptions.BINDING.reader().apply(arguments));
            CompletableFuture<?> reply = replies.reply(request, options, asked);
            return reply.isDone() ? reply.join() : reply;
        }
    }
}
