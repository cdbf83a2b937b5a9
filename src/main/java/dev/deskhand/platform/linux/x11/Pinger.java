package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Deadline;
import dev.deskhand.desktop.Window;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds out when an application has worked through the events sent to it so far. */
final class Pinger {
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(5);
    private static final Duration IDLE_STRETCH = Duration.ofMillis(8);

    private final XServer x;
    private final AtomicInteger serial = new AtomicInteger();
    private final Map<Integer, CompletableFuture<Boolean>> unanswered = new ConcurrentHashMap<>();

    /** Pings go over {@code x}, behind the input, and their echoes come over {@code events}. */
    Pinger(XServer x, XServer events) {
        this.x = x;
        events.listen(this::hear);
        // Most toolkits echo to the first mask, and Qt to the second.
        events.selectEvents(x.root, XServer.SUBSTRUCTURE_NOTIFY | XServer.STRUCTURE_NOTIFY);
        events.sync();
    }

    /** False if the application is hung. A window that has closed has nothing left to do. */
    boolean await(Window window, Deadline deadline) {
        int id = (int) window.id();
        if (!x.includes(x.property(id, Atom.WM_PROTOCOLS).numbers(), Atom._NET_WM_PING)) {
            return awaitIdle(window.pid(), deadline);
        }
        int number = serial.incrementAndGet();
        CompletableFuture<Boolean> echo = new CompletableFuture<>();
        unanswered.put(number, echo);
        try {
            x.sendMessage(id, 0, id, Atom.WM_PROTOCOLS, x.atom(Atom._NET_WM_PING), number, id);
            return deadline.until(() -> deadline.await(echo, Duration.ofMillis(20)) || isGone(id), ANSWER_LIMIT);
        } finally {
            unanswered.remove(number);
        }
    }

    private void hear(Reply event) {
        if (event.eventType() == XServer.CLIENT_MESSAGE && event.u32(12) == x.atom(Atom._NET_WM_PING)) {
            CompletableFuture<Boolean> echo = unanswered.get(event.u32(16));
            if (echo != null) {
                echo.complete(true);
            }
        }
    }

    private boolean isGone(int window) {
        return x.request(Op.GET_WINDOW_ATTRIBUTES).u32(window).ask().orNull() == null;
    }

    /** For programs that take no pings, such as xterm: one that sleeps and uses no time has read its socket dry. */
    private boolean awaitIdle(int pid, Deadline deadline) {
        deadline.until(
                () -> {
                    String before = Processes.timeUsedIfAsleep(pid);
                    deadline.sleep(IDLE_STRETCH);
                    x.sync();
                    return before != null && before.equals(Processes.timeUsedIfAsleep(pid));
                },
                Duration.ofMillis(500));
        return !Processes.isStopped(pid);
    }
}
