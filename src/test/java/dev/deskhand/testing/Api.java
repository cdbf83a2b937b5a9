package dev.deskhand.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.settings.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An HTTP client with fixed headers. Arguments are given as name, value, name, value. */
public record Api(String url, Map<String, String> headers) {
    private static final HttpClient HTTP;

    static {
        System.setProperty("jdk.httpclient.allowRestrictedHeaders", "host");
        HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    public Api with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Api(url, more);
    }

    public Answer post(String route, Object... arguments) {
        return send("POST", "/api/v1" + route, json(arguments));
    }

    public Answer get(String route) {
        return send("GET", "/api/v1" + route, "");
    }

    public Answer set(Object... settings) {
        return send("PATCH", "/api/v1/settings", json(settings));
    }

    public Answer send(String method, String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .timeout(Unchecked.PATIENCE.multipliedBy(2))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        HttpResponse<byte[]> response =
                Unchecked.get(() -> HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
        return new Answer(response.statusCode(), response.headers(), response.body());
    }

    /** Waits for the window with this in its title, and returns its entry. */
    public JsonNode window(String title) {
        Unchecked.eventually(
                () -> assertThat(post("/windows", "title", title).ok().get("windows"))
                        .as(title)
                        .hasSize(1));
        return post("/windows", "title", title).ok().get("windows").get(0);
    }

    public static String json(Object... namesAndValues) {
        return Json.MAPPER.writeValueAsString(map(namesAndValues));
    }

    public static Map<String, Object> map(Object... namesAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            map.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return map;
    }
}
