package dev.deskhand.imaging;

import dev.deskhand.core.Rect;

/** Whether a place in a picture still shows the same thing. */
public final class Likeness {
    private static final int EDGE = 24;
    private static final int OTHER_COLOUR = 48;
    private static final int FEWEST_LOST_EDGES = 24;

    private Likeness() {}

    /**
     * False if most of the box has another colour, or most of the outlines that were in it have gone. A highlight, a
     * caret or added text leaves both as they were.
     */
    public static boolean holds(Raster before, Raster after, Rect box) {
        int recoloured = 0;
        int edges = 0;
        int lostEdges = 0;
        for (int y = box.y(); y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++) {
                recoloured += Change.distance(before.rgb(x, y), after.rgb(x, y)) > OTHER_COLOUR ? 1 : 0;
                if (x > box.x() && contrast(before, x, y) > 2 * EDGE) {
                    edges++;
                    lostEdges += contrast(after, x, y) > EDGE ? 0 : 1;
                }
            }
        }
        return 5 * recoloured < 3 * box.width() * box.height()
                && (lostEdges < FEWEST_LOST_EDGES || 3 * lostEdges < edges);
    }

    private static int contrast(Raster picture, int x, int y) {
        return Change.distance(picture.rgb(x - 1, y), picture.rgb(x, y));
    }
}
