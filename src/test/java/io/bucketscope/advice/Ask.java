package io.bucketscope.advice;

import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import java.util.HashMap;
import java.util.Map;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.json.JsonMapper;

/** A request, in a form that advice can amend. */
record Ask(String method, String target, String body, Map<String, String> headers) {

    static Ask get(String target) {
        return of("GET", target, null);
    }

    static Ask of(String method, String target, String body) {
        return new Ask(method, target, body, Map.of("Content-Type", "application/json", "Prefer", "wait=30"));
    }

    Ask withParameter(String name, String value) {
        String changed = UriComponentsBuilder.fromUriString(target)
                .replaceQueryParam(name, value)
                .build()
                .toUriString();
        return new Ask(method, changed, body, headers);
    }

    Ask withHeader(String name, String value) {
        Map<String, String> changed = new HashMap<>(headers);
        changed.put(name, value);
        return new Ask(method, target, body, changed);
    }

    Ask withField(String json) {
        JsonMapper mapper = JsonMapper.shared();
        String changed = mapper.readTree(body)
                .asObject()
                .setAll(mapper.readTree("{" + json + "}").asObject())
                .toString();
        return new Ask(method, target, changed, headers);
    }

    Reply sendAs(Client caller) {
        Map<String, String> all = new HashMap<>(caller.headers());
        all.putAll(headers);
        return new Client(caller.base(), all).send(method, target, body);
    }
}
