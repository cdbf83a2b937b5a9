package dev.deskhand.platform.linux;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** Finds programs on the {@code PATH}. */
final class Programs {
    private Programs() {}

    static boolean exists(String program, Map<String, String> environment) {
        Stream<Path> candidates = program.contains("/")
                ? Stream.of(Path.of(program))
                : Arrays.stream(environment
                                .getOrDefault("PATH", "/usr/bin:/bin")
                                .split(":"))
                        .map(folder -> Path.of(folder, program));
        return candidates.anyMatch(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }
}
