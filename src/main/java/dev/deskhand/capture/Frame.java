package dev.deskhand.capture;

import dev.deskhand.imaging.Raster;
import java.time.Instant;

/**
 * One picture of a burst.
 *
 * @param atMs when it was taken, counted from the first frame; the frame from before a change comes earlier
 */
record Frame(Raster picture, Instant capturedAt, double atMs, boolean beforeChange) {
    /** One that has just been taken. */
    Frame(Raster picture, double atMs) {
        this(picture, Instant.now(), atMs, false);
    }
}
