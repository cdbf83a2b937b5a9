package dev.deskhand.guard;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.desktop.Windows;

/** Windows whose scene has passed the app rules. */
record GuardedWindows(Windows platform, AppRules rules) implements Windows {
    @Override
    public Scene scene() {
        return rules.withhold(platform::scene);
    }

    @Override
    public long receiverAt(Point point) {
        return platform.receiverAt(point);
    }

    @Override
    public boolean awaitInputTaken(Window window, Deadline deadline) {
        return platform.awaitInputTaken(window, deadline);
    }

    @Override
    public void awaitPendingWindows(Deadline deadline) {
        platform.awaitPendingWindows(deadline);
    }

    @Override
    public void activate(Window window, Deadline deadline) {
        platform.activate(window, deadline);
    }

    @Override
    public void setBounds(Window window, Rect frame) {
        platform.setBounds(window, frame);
    }

    @Override
    public void minimize(Window window) {
        platform.minimize(window);
    }

    @Override
    public void setMaximized(Window window, boolean maximized) {
        platform.setMaximized(window, maximized);
    }

    @Override
    public void close(Window window) {
        platform.close(window);
    }
}
