package dev.deskhand.capture;

import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Window;

/** A window as replies give it. The rectangle is its visible frame, in screen coordinates. */
public record WindowEntry(
        long id,
        String title,
        String app,
        int pid,
        String executable,
        int x,
        int y,
        int width,
        int height,
        boolean focused,
        boolean minimized,
        boolean maximized) {

    public static WindowEntry of(Window window) {
        Rect frame = window.bounds();
        return new WindowEntry(
                window.id(),
                window.title(),
                window.app(),
                window.pid(),
                window.executable(),
                frame.x(),
                frame.y(),
                frame.width(),
                frame.height(),
                window.focused(),
                window.minimized(),
                window.maximized());
    }

    public static String describe(Window window) {
        return window.label() + " at " + window.bounds()
                + (window.focused() ? " focused" : "")
                + (window.minimized() ? " minimized" : "")
                + (window.maximized() ? " maximized" : "")
                + (window.owner() == 0 ? "" : (window.modal() ? " modal" : "") + " dialog of " + window.owner());
    }
}
