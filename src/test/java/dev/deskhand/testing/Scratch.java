package dev.deskhand.testing;

import dev.deskhand.core.Deadline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Folders and processes that end with the test run, however a test ends. */
public final class Scratch {
    private static final Path ROOT = Unchecked.get(() -> Files.createTempDirectory("dh-test"));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            end(ProcessHandle.current().descendants().toList());
            FileSystemUtils.deleteRecursively(ROOT.toFile());
        }));
    }

    private Scratch() {}

    public static Path folder() {
        return Unchecked.get(() -> Files.createTempDirectory(ROOT, ""));
    }

    /** A file under {@code src/test/resources}. */
    public static String resource(String name) {
        return Unchecked.get(
                () -> Path.of(Scratch.class.getResource("/" + name).toURI()).toString());
    }

    public static void end(Process process) {
        end(Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList());
        Unchecked.run(process::waitFor);
    }

    /** A zombie has ended, also where no init process collects it. */
    public static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private static void end(List<ProcessHandle> processes) {
        processes.forEach(ProcessHandle::destroy);
        new Deadline(Unchecked.PATIENCE)
                .until(() -> processes.stream().noneMatch(Scratch::isRunning), Duration.ofSeconds(5));
        processes.forEach(ProcessHandle::destroyForcibly);
    }
}
