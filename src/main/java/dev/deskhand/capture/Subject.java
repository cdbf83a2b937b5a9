package dev.deskhand.capture;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is to be pictured, found on the desktop.
 *
 * @param area within the displays
 * @param window the window asked for, if one was
 * @param notes what the caller should know about this picture
 */
public record Subject(Rect area, Scene scene, @Nullable Window window, String description, List<String> notes) {
    /** The window that the picture shows at a point: the one asked for lies in front, whatever covers it. */
    public Optional<Window> windowAt(Point point) {
        return window != null && scene.reaches(window, point) ? Optional.of(window) : scene.windowAt(point);
    }
}
