package dev.deskhand.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.settings.Json;
import dev.deskhand.testing.Unchecked;
import tools.jackson.databind.JsonNode;

/** Another tool in a process of its own, which times its work itself and so pays for no transport. */
record Peer(Process process) {
    JsonNode ask(String line) {
        return Unchecked.get(() -> {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            JsonNode answer = Json.MAPPER.readTree(process.inputReader(UTF_8).readLine());
            assertThat(answer.path("isError").asBoolean(false)).as("%s", answer).isFalse();
            return answer;
        });
    }

    JsonNode time(String line, Samples samples) {
        JsonNode answer = ask(line);
        samples.add(answer.get("ms").asDouble());
        return answer;
    }
}
