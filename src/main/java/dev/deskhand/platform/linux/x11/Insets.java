package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Rect;
import java.util.Arrays;

/** What lies between a client window's edges and its visible frame: the title bar counts, a drawn shadow does not. */
record Insets(int left, int right, int top, int bottom) {
    /** The two properties, on their way. */
    record Pending(Property decorations, Property shadow) {
        Pending(XServer x, int window) {
            this(x.property(window, Atom._NET_FRAME_EXTENTS), x.property(window, Atom._GTK_FRAME_EXTENTS));
        }

        Insets get() {
            int[] plus = Arrays.copyOf(decorations.numbers(), 4);
            int[] minus = Arrays.copyOf(shadow.numbers(), 4);
            return new Insets(plus[0] - minus[0], plus[1] - minus[1], plus[2] - minus[2], plus[3] - minus[3]);
        }
    }

    Rect frameOf(Rect client) {
        return new Rect(
                client.x() - left, client.y() - top, client.width() + left + right, client.height() + top + bottom);
    }

    Rect clientOf(Rect frame) {
        return new Insets(-left, -right, -top, -bottom).frameOf(frame);
    }
}
