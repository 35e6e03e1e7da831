package io.bucketscope.http.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.base.problem.ProblemBody;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** Replaces Tomcat's HTML page for requests that it refuses before Spring sees them. */
final class ProblemReportValve extends ErrorReportValve {

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        int status = response.getStatus();
        if (status < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        String reason = failure == null ? response.getMessage() : failure.getMessage();
        ProblemBody body = status == 400
                ? ProblemResponses.plain(
                        status, reason, "Percent-encode the URL, and keep it and the headers under 32 KiB.")
                : ProblemResponses.plain(status, null, null);
        try {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            response.setCharacterEncoding(UTF_8);
            Writer writer = response.getReporter();
            if (writer != null) {
                writer.write(JsonMapper.shared().writeValueAsString(body));
                response.finishResponse();
            }
        } catch (IOException clientGone) {
            containerLog.debug("Could not send a problem", clientGone);
        }
    }
}
