package dev.deskhand.desktop;

import dev.deskhand.core.Rect;
import java.nio.IntBuffer;

/**
 * A borrowed picture of {@code bounds}: {@code height} rows of {@code width} RGB ints, whose top byte means nothing.
 * There is more than one pixel to a screen unit where the system's units are points.
 */
public record Pixels(Rect bounds, int width, int height, IntBuffer data) {}
