package dev.deskhand.desktop;

/** A key or button that is down until this is closed. */
public interface Held extends AutoCloseable {
    @Override
    void close();
}
