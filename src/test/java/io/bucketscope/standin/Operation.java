package io.bucketscope.standin;

import com.github.tomakehurst.wiremock.http.HttpHeader;
import com.github.tomakehurst.wiremock.http.HttpHeaders;
import com.github.tomakehurst.wiremock.http.Response;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;

/** A call that a fake has recognised and not yet carried out, so that a test can count it or fail it first. */
record Operation(String name, Supplier<Response> carryOut) {

    static Operation json(String name, Supplier<Object> reply) {
        return new Operation(
                name,
                () -> response(
                        200, "application/x-amz-json-1.1", JsonMapper.shared().writeValueAsString(reply.get())));
    }

    static Operation xml(String name, Supplier<String> reply) {
        return new Operation(name, () -> response(200, "application/xml", reply.get()));
    }

    static Response response(int status, String type, String body, HttpHeader... headers) {
        return Response.response()
                .status(status)
                .headers(new HttpHeaders(headers).plus(new HttpHeader("Content-Type", type)))
                .body(body)
                .build();
    }
}
