package dev.deskhand.platform.linux.atspi;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;

/** Scrolls an element into view by setting the bars around it, for the toolkits that cannot be asked to. */
record ScrollBars(Calls calls, Toolkit toolkit) {
    private static final int MAX_ANCESTORS = 100;

    /** Whether any bar had to move. */
    boolean reveal(String path, String frame) {
        boolean scrolled = false;
        String ancestor = path;
        for (int i = 0; i < MAX_ANCESTORS && !ancestor.isEmpty() && !ancestor.equals(frame); i++) {
            ancestor = calls.getNow(ancestor, "Accessible.Parent").path(0);
            scrolled |= !ancestor.isEmpty() && scrollWithin(ancestor, path);
        }
        return scrolled;
    }

    private boolean scrollWithin(String container, String element) {
        Rect view = calls.extents(toolkit, container);
        Point centre = calls.extents(toolkit, element).centre();
        if (!view.hasArea() || view.contains(centre)) {
            return false;
        }
        boolean scrolled = false;
        for (String child :
                calls.callNow(container, "Accessible.GetChildren").inner(0).paths()) {
            // Qt wraps the bar in a filler, and GTK 4 keeps the value in a child of the bar.
            String inner =
                    calls.callNow(child, "Accessible.GetChildAtIndex(i)", 0).path(0);
            String bar = toolkit == Toolkit.QT ? inner : child;
            String range = toolkit == Toolkit.ATK ? child : inner;
            if (!bar.isEmpty()
                    && !range.isEmpty()
                    && AtspiRole.of(calls.callNow(bar, "Accessible.GetRole")) == AtspiRole.SCROLL_BAR) {
                Rect track = calls.extents(toolkit, bar);
                boolean vertical =
                        track.height() > track.width() || calls.states(bar).has(StateSet.VERTICAL);
                int distance = vertical
                        ? centre.y() - view.centre().y()
                        : centre.x() - view.centre().x();
                double now = calls.getNow(range, "Value.CurrentValue").real(0);
                scrolled |=
                        Double.isFinite(now) && calls.setNow(range, "Value.CurrentValue", Math.max(0, now + distance));
            }
        }
        return scrolled;
    }
}
