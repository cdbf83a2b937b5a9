package dev.deskhand.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The form of {@code fixtures/pantry.py}, installed as an app and started by {@code launch_app}. */
public record Pantry(Path log, ProcessHandle process) implements AutoCloseable {
    /** Starts it with variables such as {@code GDK_SCALE=2}. */
    public static Pantry launch(Stage stage, Api agent, String toolkit, String variables) {
        Needs.python(
                "gir1.2-gtk-4.0 and python3-pyqt5", "import gi, PyQt5.QtWidgets; gi.require_version('Gtk', '4.0')");
        Path log = Scratch.folder().resolve("pantry.log");
        Unchecked.run(() -> Files.writeString(
                Files.createDirectories(stage.home().resolve(".local/share/applications"))
                        .resolve("pantry.desktop"),
                "[Desktop Entry]\nType=Application\nName=Pantry\nExec=sh -c \"exec env %s /usr/bin/python3 -B '%s' %s > '%s'\"\n"
                        .formatted(variables, Scratch.resource("fixtures/pantry.py"), toolkit, log)));
        JsonNode window = agent.post("/apps/launch", "app", "pantry").ok().get("window");
        Pantry pantry =
                new Pantry(log, ProcessHandle.of(window.get("pid").asLong()).orElseThrow());
        agent.post("/wait", "name", "Order").ok();
        return pantry;
    }

    public List<String> told() {
        return Unchecked.get(() -> Files.readAllLines(log));
    }

    public void awaitLast(String line) {
        Unchecked.eventually(() -> assertThat(told()).endsWith(line));
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
