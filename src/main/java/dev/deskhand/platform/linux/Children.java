package dev.deskhand.platform.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The private desktop's processes. None of them outlives the service, even if that is killed. */
final class Children {
    private static final String MARK = "DESKHAND_PRIVATE_DESKTOP";
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** The kernel signals a child when the thread that started it ends, so one lasting thread starts them all. */
    private final ExecutorService parent = Executors.newSingleThreadExecutor(Threads.named("desktop-parent"));

    private final Path folder;

    Children(Path folder) {
        this.folder = folder;
    }

    Process start(ProcessBuilder builder) throws IOException {
        builder.environment().put(MARK, folder.toString());
        builder.command().addAll(0, List.of("setsid", "setpriv", "--pdeathsig", "TERM", "--"));
        try {
            return parent.submit(builder::start).get();
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    /** Ends the children and their offspring, those of a killed predecessor too: all inherit the mark. */
    void endAll() {
        marked().forEach(ProcessHandle::destroy);
        if (!new Deadline(GRACE.multipliedBy(10)).until(() -> marked().isEmpty(), GRACE)) {
            marked().forEach(ProcessHandle::destroyForcibly);
        }
    }

    private List<ProcessHandle> marked() {
        String entry = "\0" + MARK + "=" + folder + "\0";
        return ProcessHandle.allProcesses()
                .filter(process -> !process.equals(ProcessHandle.current()))
                .filter(process -> ("\0" + environmentOf(process)).contains(entry))
                .toList();
    }

    private static String environmentOf(ProcessHandle process) {
        try {
            return new String(Files.readAllBytes(Path.of("/proc/" + process.pid(), "environ")), UTF_8);
        } catch (IOException notOurs) {
            return "";
        }
    }
}
