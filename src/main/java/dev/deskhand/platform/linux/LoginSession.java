package dev.deskhand.platform.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Finds the user's graphical session, also when an MCP client or a service manager has dropped its variables. */
final class LoginSession {
    private static final Set<String> SESSION_VARIABLES = Set.of(
            "DISPLAY",
            "XAUTHORITY",
            "WAYLAND_DISPLAY",
            "XDG_SESSION_TYPE",
            "DBUS_SESSION_BUS_ADDRESS",
            "XDG_CURRENT_DESKTOP",
            "XDG_DATA_DIRS");

    private LoginSession() {}

    /** This process's environment, completed from the login session if it names no display. */
    static Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.values().removeIf(String::isEmpty);
        if (environment.containsKey("DISPLAY") || environment.containsKey("WAYLAND_DISPLAY")) {
            return environment;
        }
        String user = System.getProperty("user.name");
        Map<String, String> account =
                ask(environment, "loginctl", "show-user", user, "--property=Display", "--property=RuntimePath");
        String sessionId = account.getOrDefault("Display", "");
        if (sessionId.isEmpty()) {
            return environment;
        }
        Map<String, String> session =
                ask(environment, "loginctl", "show-session", sessionId, "--property=Type", "--property=Display");
        String type = session.getOrDefault("Type", "");
        // Over SSH, logind names a text session here, and the user manager may remember a display that is long gone.
        if (type.equals("x11") || type.equals("wayland")) {
            environment.putIfAbsent("XDG_RUNTIME_DIR", account.getOrDefault("RuntimePath", ""));
            Map<String, String> manager = ask(environment, "systemctl", "--user", "show-environment");
            manager.keySet().retainAll(SESSION_VARIABLES);
            environment.put("DISPLAY", session.getOrDefault("Display", ""));
            environment.putAll(manager);
            environment.put("XDG_SESSION_TYPE", type);
            environment.values().removeIf(String::isEmpty);
        }
        return environment;
    }

    static boolean isWayland(Map<String, String> environment) {
        return environment.containsKey("WAYLAND_DISPLAY") || "wayland".equals(environment.get("XDG_SESSION_TYPE"));
    }

    /** The {@code name=value} lines that a command prints; none where there is no systemd. */
    private static Map<String, String> ask(Map<String, String> environment, String... command) {
        Map<String, String> values = new HashMap<>();
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment().putAll(environment);
            Process process = builder.start();
            CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS).execute(process::destroyForcibly);
            try (BufferedReader lines = process.inputReader(UTF_8)) {
                lines.lines()
                        .map(line -> line.split("=", 2))
                        .filter(pair -> pair.length == 2)
                        .forEach(pair -> values.put(pair[0], pair[1]));
            }
        } catch (IOException | UncheckedIOException noAnswer) {
            values.clear();
        }
        return values;
    }
}
