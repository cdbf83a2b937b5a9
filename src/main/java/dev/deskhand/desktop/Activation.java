package dev.deskhand.desktop;

import dev.deskhand.core.Deadline;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Brings a window to the front. One request is not enough: an app that has just had the keyboard may take it back. */
public final class Activation {
    private static final Duration BETWEEN_REQUESTS = Duration.ofMillis(500);

    private Activation() {}

    /** Whether {@code isReady} came true within {@code limit}, which is rounded up to half seconds. */
    public static boolean insist(
            Windows windows, Window window, BooleanSupplier isReady, Duration limit, Deadline deadline) {
        return deadline.until(
                () -> {
                    deadline.check();
                    windows.activate(window, deadline);
                    return deadline.until(isReady, BETWEEN_REQUESTS);
                },
                limit);
    }
}
