package dev.deskhand.desktop;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;

/** Windows. The methods that change one only ask: the caller reads the scene again to see what happened. */
public interface Windows {
    Scene scene();

    /** The id of the window that a click at {@code point} would reach, itself or through a popup; 0 for none. */
    long receiverAt(Point point);

    /** Waits until the application has taken the input sent so far; false if it does not in time. */
    boolean awaitInputTaken(Window window, Deadline deadline);

    /** Waits until the windows that applications have asked for are in the scene. */
    void awaitPendingWindows(Deadline deadline);

    void activate(Window window, Deadline deadline);

    void setBounds(Window window, Rect frame);

    void minimize(Window window);

    void setMaximized(Window window, boolean maximized);

    /** As the close button does: the application may ask first, or refuse. */
    void close(Window window);
}
