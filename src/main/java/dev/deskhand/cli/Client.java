package dev.deskhand.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.StateFolder;
import dev.deskhand.settings.Endpoint;
import dev.deskhand.settings.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Calls a Deskhand service, and turns its problems back into exceptions. */
public record Client(String url, Map<String, String> headers) {
    private static final int TIMEOUT_MS = 30_000;

    /** As the operator of the service that runs on the state folder. */
    static Client operator(StateFolder state) {
        Endpoint endpoint = Endpoint.file(state)
                .read()
                // After a kill the file remains, and whoever has the port by now must not be handed the token.
                .filter(found -> ProcessHandle.of(found.pid()).isPresent())
                .orElseThrow(() -> notRunning("on " + state.root()));
        try {
            return new Client(
                    endpoint.url(),
                    Map.of(
                            "Authorization",
                            "Bearer " + Files.readString(state.operatorToken()).strip()));
        } catch (IOException e) {
            throw DeskhandException.storageFailed(state.operatorToken(), e);
        }
    }

    JsonNode get(String path) {
        return reply(send("GET", path, null));
    }

    JsonNode post(String path, Map<String, String> body) {
        return reply(send("POST", path, Json.MAPPER.writeValueAsString(body)));
    }

    /** The reply's body, whatever its status. */
    public byte[] send(String method, String path, @Nullable String body) {
        try {
            HttpURLConnection http =
                    (HttpURLConnection) URI.create(url + path).toURL().openConnection(Proxy.NO_PROXY);
            http.setRequestMethod(method);
            http.setConnectTimeout(TIMEOUT_MS);
            http.setReadTimeout(TIMEOUT_MS);
            headers.forEach(http::setRequestProperty);
            if (body != null) {
                http.setDoOutput(true);
                http.getOutputStream().write(body.getBytes(UTF_8));
            }
            try (InputStream in = http.getResponseCode() < 400 ? http.getInputStream() : http.getErrorStream()) {
                return in == null ? new byte[0] : in.readAllBytes();
            }
        } catch (IOException e) {
            throw notRunning("at " + url);
        }
    }

    private JsonNode reply(byte[] body) {
        JsonNode reply = Json.MAPPER.readTree(body);
        if (reply.has("code")) {
            throw Json.MAPPER
                    .treeToValue(reply.get("code"), ErrorCode.class)
                    .error(reply.path("detail").asString(), reply.path("hint").asString());
        }
        return reply;
    }

    private static DeskhandException notRunning(String where) {
        return ErrorCode.NOT_FOUND.error(
                "Deskhand is not running " + where + ".", "Start it with ops/run, or set DESKHAND_HOME.");
    }
}
