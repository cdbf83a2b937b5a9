package dev.deskhand.desktop;

import dev.deskhand.core.Deadline;
import java.time.Duration;

/** Wakes a waiter when something is drawn. It is a hint: only comparing pixels tells whether they changed. */
public interface RepaintWatch extends AutoCloseable {
    /** Waits at most {@code limit}; true if something may have been drawn since the last call. */
    boolean await(Duration limit, Deadline deadline);

    /** Returns once nothing has been drawn for {@code quiet}, or after {@code limit}. */
    default void awaitQuiet(Duration quiet, Duration limit, Deadline deadline) {
        deadline.until(() -> !await(quiet, deadline), limit);
    }

    @Override
    void close();
}
