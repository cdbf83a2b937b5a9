package dev.deskhand.desktop;

import dev.deskhand.core.Rect;
import java.util.List;

/**
 * A monitor.
 *
 * @param index 1 for the main display
 */
public record Display(int index, String name, Rect bounds) {
    public static Rect boundingBox(List<Display> displays) {
        Rect box = Rect.EMPTY;
        for (Display display : displays) {
            box = box.union(display.bounds());
        }
        return box;
    }
}
