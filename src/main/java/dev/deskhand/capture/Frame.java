package dev.deskhand.capture;

import dev.deskhand.imaging.Raster;

/**
 * One picture of a burst.
 *
 * @param atMs when it was taken, counted from the first frame; the frame from before a change comes earlier
 */
record Frame(Raster picture, double atMs, boolean beforeChange) {}
