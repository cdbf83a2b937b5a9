package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Rect;
import java.util.Arrays;
import java.util.List;

/**
 * What lies between a client window's edges and its visible frame: the window manager's decorations count, a shadow
 * that the client draws does not.
 */
record Insets(Sides decorations, Sides shadow) {
    record Sides(int left, int right, int top, int bottom) {
        static Sides of(Property extents) {
            int[] sizes = Arrays.copyOf(extents.numbers(), 4);
            return new Sides(sizes[0], sizes[1], sizes[2], sizes[3]);
        }

        /** @param sign 1 to grow the area by these sides, -1 to shrink it */
        Rect around(Rect area, int sign) {
            return new Rect(
                    area.x() - sign * left,
                    area.y() - sign * top,
                    area.width() + sign * (left + right),
                    area.height() + sign * (top + bottom));
        }
    }

    /** The two properties, on their way. */
    record Pending(Property decorations, Property shadow) {
        Pending(XServer x, int window) {
            this(x.property(window, Atom._NET_FRAME_EXTENTS), x.property(window, Atom._GTK_FRAME_EXTENTS));
        }

        Insets get() {
            return new Insets(Sides.of(decorations), Sides.of(shadow));
        }
    }

    Rect frameOf(Rect client) {
        return shadow.around(decorations.around(client, 1), -1);
    }

    /** The visible frame, the client window, and all of both. */
    List<Rect> outlines(Rect frame) {
        Rect outer = shadow.around(frame, 1);
        return List.of(frame, decorations.around(outer, -1), outer);
    }

    /** As a window manager takes it under north-west gravity: the outermost corner, and the client's size. */
    Rect requestFor(Rect frame) {
        Rect outer = shadow.around(frame, 1);
        Rect client = decorations.around(outer, -1);
        return new Rect(outer.x(), outer.y(), Math.max(1, client.width()), Math.max(1, client.height()));
    }
}
