package dev.deskhand.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Text;
import dev.deskhand.settings.Json;
import java.net.http.HttpHeaders;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One HTTP reply. */
@SuppressWarnings("ArrayRecordComponent")
public record Answer(int status, HttpHeaders headers, byte[] body) {
    public JsonNode json() {
        return Json.MAPPER.readTree(body);
    }

    public JsonNode ok() {
        assertThat(status).as(() -> Text.cut(toString(), 2000)).isEqualTo(200);
        return json();
    }

    public String text() {
        return ok().get("text").asString();
    }

    /** Asserts a well-formed problem with this code, whose detail has each of {@code mentions}. */
    public JsonNode refused(String code, String... mentions) {
        JsonNode problem = json();
        assertThat(problem.path("code").asString(""))
                .as(() -> Text.cut(toString(), 2000))
                .isEqualTo(code);
        assertThat(headers.firstValue("Content-Type").orElse("")).startsWith("application/problem+json");
        assertThat(problem.get("status").asInt()).isEqualTo(status).isNotEqualTo(500);
        assertThat(problem.get("hint").asString()).isNotBlank();
        Stream.of(mentions)
                .forEach(mention -> assertThat(problem.get("detail").asString()).contains(mention));
        return problem;
    }

    public Picture picture() {
        return Picture.of(ok().get("images").get(0));
    }

    @Override
    public String toString() {
        return status + " " + new String(body, UTF_8);
    }
}
