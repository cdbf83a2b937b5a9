package dev.deskhand.act;

import dev.deskhand.core.Point;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where input is to go, as found on the desktop.
 *
 * @param window null for a point on the bare desktop
 * @param point null when only the window is meant
 */
record Target(
        Scene scene, @Nullable Window window, @Nullable Point point) {
    List<Window> windows() {
        return window == null ? List.of() : List.of(window);
    }

    String label() {
        return (point == null ? "" : "screen " + point + " in ") + (window == null ? "the desktop" : window.label());
    }
}
