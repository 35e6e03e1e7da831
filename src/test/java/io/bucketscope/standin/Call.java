package io.bucketscope.standin;

import com.github.tomakehurst.wiremock.http.Request;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A request to AWS: whom it is for, and what it asks. */
public record Call(String service, String region, Request request) {

    private static final Pattern CREDENTIAL_SCOPE = Pattern.compile("Credential=[^/]*/\\d+/([^/]+)/([^/]+)/");

    static Call of(Request request) {
        Matcher scope = CREDENTIAL_SCOPE.matcher(request.getHeader("Authorization"));
        if (!scope.find()) {
            throw new IllegalArgumentException("The request is not signed");
        }
        return new Call(scope.group(2), scope.group(1), request);
    }

    /** The operation of a JSON service. */
    String target() {
        return request.getHeader("X-Amz-Target").replaceFirst(".*\\.", "");
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(request.getBody());
    }

    String method() {
        return request.getMethod().getName();
    }

    String path() {
        return URI.create(request.getUrl()).getPath();
    }

    boolean has(String parameter) {
        return request.queryParameter(parameter).isPresent();
    }

    String parameter(String name, String fallback) {
        return has(name) ? request.queryParameter(name).firstValue() : fallback;
    }
}
