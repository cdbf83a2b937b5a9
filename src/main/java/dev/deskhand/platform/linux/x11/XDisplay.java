package dev.deskhand.platform.linux.x11;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** How to reach an X server. Without {@code authority}, libxcb finds the user's own file. */
public record XDisplay(String name, @Nullable Path authority) {
    /** Whether it is reached by a Unix socket, over which memory can be shared. */
    boolean isLocal() {
        return name.startsWith(":") || name.startsWith("unix:");
    }
}
