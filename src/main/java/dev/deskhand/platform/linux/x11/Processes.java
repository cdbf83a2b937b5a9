package dev.deskhand.platform.linux.x11;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.deskhand.core.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code /proc} tells about the process behind a window. */
final class Processes {
    private static final Pattern RUNS_OTHER_PROGRAMS = Pattern.compile(
            "|(python|perl|ruby|lua|electron|wish|wine|gjs|ld-linux)[\\w.-]*|java|node|mono|mono-sgen|dotnet|sshd?|bwrap");

    private Processes() {}

    /** Empty if the process is another user's, or has gone. */
    static String executable(int pid) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + pid + "/exe"))
                    .toString()
                    .replace(" (deleted)", "");
        } catch (IOException e) {
            return "";
        }
    }

    /** The executable's name, which dialogs share with their main window, unless it would only name an interpreter. */
    static String appName(String executable, String windowClass) {
        String program = executable.substring(executable.lastIndexOf('/') + 1);
        String name = RUNS_OTHER_PROGRAMS.matcher(program).matches() && !windowClass.isBlank() ? windowClass : program;
        return name.isEmpty() ? "unknown" : Text.lower(name);
    }

    /** Null while it runs or waits to. */
    static @Nullable String timeUsedIfAsleep(int pid) {
        return state(pid) == 'R' ? null : read(pid, "schedstat");
    }

    static boolean isStopped(int pid) {
        return state(pid) == 'T';
    }

    private static char state(int pid) {
        String stat = read(pid, "stat");
        return stat.isEmpty() ? '?' : stat.charAt(stat.lastIndexOf(')') + 2);
    }

    private static String read(int pid, String file) {
        try {
            return Files.readString(Path.of("/proc/" + pid, file), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
