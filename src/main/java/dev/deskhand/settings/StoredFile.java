package dev.deskhand.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.PrivateFiles;
import dev.deskhand.core.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A record kept as a JSON file that carries the version of its format. */
public record StoredFile<T>(Path path, Class<T> type, int version) {
    /** Empty if there is no file. A damaged or newer file is an error, so that nothing overwrites it unseen. */
    public Optional<T> read() {
        try {
            JsonNode stored = Json.MAPPER.readTree(Files.readAllBytes(path));
            if (stored.path("version").asInt(0) != version) {
                throw unreadable("it is not in version " + version + " of its format");
            }
            return Optional.of(Json.MAPPER.treeToValue(stored, type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw DeskhandException.storageFailed(path, e);
        } catch (JacksonException e) {
            throw unreadable(Text.line(e.getOriginalMessage()));
        }
    }

    public void write(T value) {
        ObjectNode stored = Json.MAPPER.createObjectNode().put("version", version);
        stored.setAll(Json.MAPPER.<ObjectNode>valueToTree(value));
        try {
            PrivateFiles.replace(path, (Json.MAPPER.writeValueAsString(stored) + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw DeskhandException.storageFailed(path, e);
        }
    }

    public void delete() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw DeskhandException.storageFailed(path, e);
        }
    }

    private DeskhandException unreadable(String reason) {
        return ErrorCode.STORAGE_FAILED.error(
                "Cannot read " + path + ": " + reason + ".", "Use the Deskhand that wrote it, or move the file away.");
    }
}
