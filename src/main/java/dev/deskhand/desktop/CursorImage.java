package dev.deskhand.desktop;

import dev.deskhand.core.Rect;
import java.nio.IntBuffer;

/** The pointer's picture, as premultiplied ARGB rows, and where it lies on the screen. */
public record CursorImage(Rect bounds, int width, int height, IntBuffer argb) {}
