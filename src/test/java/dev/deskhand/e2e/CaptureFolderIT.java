package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Scratch;
import dev.deskhand.testing.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CaptureFolderIT extends OnSharedDesktop {
    private Path folder;

    @BeforeEach
    void useNewFolder() {
        folder = Scratch.folder();
        operator.set("output_dir", folder.toString(), "keep_recent", 3).ok();
    }

    @Test
    void keepsTheNewestAndTouchesNothingElse() throws IOException {
        Path foreign = Files.writeString(folder.resolve("deskhand-holiday.png"), "mine");
        Path link = Files.createSymbolicLink(folder.resolve("deskhand-20200101-000000-000-000000.png"), foreign);
        Path named = shot("path", "reports/kept.png");
        List<Path> taken = Stream.generate(this::shot).limit(6).toList();

        Unchecked.eventually(
                () -> assertThat(taken.stream().filter(Files::exists)).containsExactlyElementsOf(taken.subList(3, 6)));
        assertThat(List.of(foreign, link, named)).allMatch(Files::exists);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(named)))
                .isEqualTo("rw-------");
    }

    @Test
    void neverDeletesWhatItHasJustReturned() {
        Path older = shot();
        JsonNode frames = agent.post("/burst", "frames", 8, "interval_ms", 1, "region", "0,0,50,50")
                .ok()
                .get("frames");
        service.agent().post("/capture").ok();
        Unchecked.eventually(() -> assertThat(older).doesNotExist());

        assertThat(frames)
                .hasSize(8)
                .allMatch(frame -> Files.exists(Path.of(frame.get("path").asString())));
    }

    @Test
    void aChosenPathStaysInsideAndOverwritesNothing() throws IOException {
        Path outside = Scratch.folder();
        Files.createSymbolicLink(folder.resolve("door"), outside);
        Files.writeString(folder.resolve("taken.png"), "mine");
        Files.writeString(folder.resolve("series-2.png"), "mine");

        for (String path : List.of("../x.png", outside + "/x.png", "door/x.png", "door/new/x.png")) {
            agent.post("/capture", "path", path).refused("invalid_argument", "outside");
        }
        agent.post("/capture", "path", "taken.png").refused("invalid_argument", "never overwritten");
        agent.post("/capture", "path", "notes.txt").refused("invalid_argument", ".png");
        agent.post("/burst", "path", "series.png", "frames", 3, "interval_ms", 1)
                .refused("invalid_argument", "series-2.png");
        assertThat(outside).isEmptyDirectory();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("door", "taken.png", "series-2.png");
        assertThat(folder.resolve("series-2.png")).hasContent("mine");
        assertThat(Files.readAllBytes(shot("path", "photo.jpg"))).startsWith(0xFF, 0xD8);
    }

    @Test
    void aFolderThatCannotBeMadeIsAClearError() throws IOException {
        operator.set("output_dir", Files.writeString(folder.resolve("file"), "").toString())
                .ok();

        agent.post("/capture").refused("storage_failed", folder.toString());
    }

    private Path shot(Object... arguments) {
        JsonNode image = agent.post(
                        "/capture",
                        Stream.concat(Stream.of("inline", false), Stream.of(arguments))
                                .toArray())
                .ok()
                .get("images")
                .get(0);
        assertThat(image.has("data")).isFalse();
        return Path.of(image.get("path").asString());
    }
}
