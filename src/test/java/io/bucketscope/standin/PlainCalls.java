package io.bucketscope.standin;

import static io.bucketscope.standin.Xml.element;
import static java.util.stream.Collectors.joining;

import com.github.tomakehurst.wiremock.http.HttpHeader;
import com.github.tomakehurst.wiremock.http.Response;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;

/** What is left of a call when a store overlooks the query parameter that names it: its method and its path. */
record PlainCalls(SimulatedBucket state) {

    Operation on(String key, Call call) {
        if (key.isEmpty()) {
            if (!call.method().equals("GET")) {
                throw new AwsError(400, "BadRequest", "An error occurred when parsing the HTTP request");
            }
            return Operation.xml("ListObjects", this::listing);
        }
        return switch (call.method()) {
            case "PUT" -> Operation.xml("PutObject", () -> "");
            case "DELETE" ->
                new Operation(
                        "DeleteObject", () -> Response.response().status(204).build());
            default -> new Operation("GetObject", () -> content(key));
        };
    }

    /** Keys are not URL-encoded, so one with a control character makes it ill-formed XML. */
    private String listing() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + element(
                        "ListBucketResult",
                        state.versions().stream()
                                .map(version -> element("Contents", element("Key", references(version.key()))))
                                .collect(joining()));
    }

    private Response content(String key) {
        if (state.current(key).isEmpty()) {
            throw new AwsError(404, "NoSuchKey", "The specified key does not exist.");
        }
        return Operation.response(
                200,
                "application/xml",
                "<content/>",
                new HttpHeader("ETag", "\"tag\""),
                new HttpHeader("Last-Modified", "Fri, 11 Dec 2026 00:00:00 GMT"));
    }

    private static String references(String text) {
        return text.codePoints().mapToObj("&#x%x;"::formatted).collect(joining());
    }
}
