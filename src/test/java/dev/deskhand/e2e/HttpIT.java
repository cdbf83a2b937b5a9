package dev.deskhand.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Point;
import dev.deskhand.testing.Answer;
import dev.deskhand.testing.Api;
import dev.deskhand.testing.OnSharedDesktop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class HttpIT extends OnSharedDesktop {
    @Test
    void onlyHealthIsOpenWithoutAToken() {
        JsonNode paths = agent.get("/openapi.json").ok().get("paths");
        assertThat(paths.propertyNames())
                .contains("/api/v1/capture", "/api/v1/control/approvals/{id}", "/api/v1/settings");
        paths.forEachEntry((path, methods) -> methods.propertyNames().stream()
                .filter(name -> !name.equals("parameters"))
                .forEach(method -> {
                    String route = path.replace("{id}", "1");
                    service.anonymous()
                            .send(method.toUpperCase(Locale.ROOT), route, "")
                            .refused("unauthorized");
                    agent.with("Authorization", "Bearer wrong")
                            .send(method.toUpperCase(Locale.ROOT), route, "")
                            .refused("unauthorized");
                }));
        service.anonymous().send("GET", "/", "").refused("unauthorized");
        for (String component : List.of("engine", "permission", "overlay")) {
            assertThat(service.health(component).get("status").asString()).isEqualTo("UP");
            assertThat(service.health(component).get("details").propertyNames()).contains("state", "remedy");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/actuator/health", "/api/v1/windows", "/", "/signin", "/assets/style.css"})
    void otherPagesAreTurnedAwayOnEveryRoute(String path) {
        operator.with("Host", "rebound.example").send("GET", path, "").refused("forbidden", "Host");
        operator.with("Host", "127.0.0.1.example").send("GET", path, "").refused("forbidden", "Host");
        for (String origin : List.of("null", "http://example.com", "http://127.0.0.1:1")) {
            operator.with("Origin", origin).send("GET", path, "").refused("forbidden", "Origin");
        }
        Answer own = operator.with("Origin", service.url()).send("GET", path, "");
        assertThat(own.status()).isEqualTo(200);
        assertThat(own.headers().firstValue("X-Frame-Options")).hasValue("DENY");
        assertThat(own.headers().firstValue("Access-Control-Allow-Origin")).isEmpty();
    }

    @Test
    void aSignInCodeWorksOnceAndTheCookieAloneDoesNothing() {
        agent.post("/control/signin").refused("forbidden");
        String link = service.cli("open", "--print").output().strip();
        Api withCode =
                service.anonymous().with("Deskhand-Code", URI.create(link).getFragment());
        Answer signedIn = withCode.send("POST", "/signin", "");
        withCode.send("POST", "/signin", "").refused("unauthorized");
        String cookie = signedIn.headers().firstValue("Set-Cookie").orElseThrow();
        Api cookieOnly = service.anonymous().with("Cookie", cookie.split(";", -1)[0]);
        String secret = signedIn.ok().get("secret").asString();

        assertThat(cookie).contains("HttpOnly");
        cookieOnly.get("/capture").refused("unauthorized");
        cookieOnly.set("mode", "auto").refused("unauthorized");
        cookieOnly.post("/control/signin").refused("unauthorized");
        service.anonymous().with("Deskhand-Page-Secret", secret).get("/capture").refused("unauthorized");
        cookieOnly.with("Deskhand-Page-Secret", secret).set("mode", "auto").ok();
    }

    @Test
    void theCatalogIsFlatAndSmall() {
        Answer catalog = agent.get("/tools");

        assertThat(new String(catalog.body(), UTF_8))
                .hasSizeLessThan(24_000)
                .doesNotContain("$ref", "oneOf", "anyOf", "allOf", "prefixItems");
        for (JsonNode tool : catalog.ok().get("tools")) {
            assertThat(tool.propertyNames())
                    .containsExactly("name", "description", "path", "read_only", "input_schema");
            assertThat(tool.get("input_schema").get("properties")).allSatisfy(parameter -> {
                assertThat(parameter.get("type").isString()).isTrue();
                assertThat(parameter.has("items"))
                        .isEqualTo(parameter.get("type").asString().equals("array"));
            });
        }
    }

    @Test
    void settingsReachTheNextCallFromTheApiAndFromTheFile() throws IOException {
        Path file = service.home().resolve("settings.yaml");
        agent.set("max_pixels", 1000).refused("forbidden");
        operator.set("max_pixels", 90_000).ok();
        assertThat(agent.post("/capture").picture().pixels().getWidth()).isEqualTo(400);
        operator.set("max_pixels", 1000, "keep_recent", -1).refused("invalid_argument", "keep_recent");
        assertThat(agent.get("/settings").ok().get("max_pixels").asInt()).isEqualTo(90_000);

        Files.writeString(file, "mode: readonly\n");
        click(new Point(5, 5)).refused("mode_forbids");
        Files.writeString(file, "# mine\nmode: [auto\n");
        click(new Point(5, 5)).refused("mode_forbids");
        assertThat(agent.get("/health").text()).contains("settings.yaml, line 2");
        operator.set("mode", "auto").refused("settings_invalid", "line 2");

        Files.writeString(file, "mode: readonly\n");
        assertThat(operator.set("mode", null).ok().get("mode").asString())
                .as("the start-up value")
                .isEqualTo("auto");
    }
}
