package dev.deskhand.desktop;

/**
 * One desktop. Ask for a part each time it is needed: that is when a lost connection is made again, or refused with
 * {@code desktop_unavailable} or {@code unsupported}.
 */
public interface Desktop extends AutoCloseable {
    /** Tells an agent and the person which desktop this is, such as "private desktop :1". */
    String name();

    Screen screen();

    Windows windows();

    Pointer pointer();

    Keyboard keyboard();

    Apps apps();

    Elements elements();

    Clipboard clipboard();

    /** Tries the capability for real. Never throws. */
    Probe probe(Capability capability);

    @Override
    void close();
}
