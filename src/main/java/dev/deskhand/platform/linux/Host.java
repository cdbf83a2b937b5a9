package dev.deskhand.platform.linux;

import dev.deskhand.platform.linux.x11.XDisplay;
import dev.deskhand.platform.linux.x11.XSession;
import java.io.IOException;
import java.util.Map;

/** Whose desktop it is: the person's own, or the one that Deskhand runs. */
interface Host extends AutoCloseable {
    String name();

    /** The display to connect to, started first if that is this host's job. */
    XDisplay display();

    /** Called on each new connection. */
    default void connected(XSession session) {}

    /** The whole environment of an application on this desktop. */
    Map<String, String> environment();

    Process start(ProcessBuilder application) throws IOException;

    @Override
    default void close() {}
}
