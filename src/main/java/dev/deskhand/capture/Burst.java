package dev.deskhand.capture;

import dev.deskhand.core.Rect;
import dev.deskhand.tool.Image;
import dev.deskhand.tool.Result;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reply to {@code screen_burst}.
 *
 * @param spacingMs the mean time between frames, as achieved
 * @param intervalMs the same, as planned
 */
record Burst(
        String text,
        String observation,
        String desktop,
        Layout layout,
        double spacingMs,
        double intervalMs,
        double durationMs,
        BurstRecorder.Ending endedBecause,
        @Nullable String note,
        List<FrameInfo> frames,
        List<Image> images)
        implements Result {

    enum Layout {
        FRAMES,
        SHEET
    }

    /** @param changed the box that differs from the frame before, in screen coordinates */
    record FrameInfo(
            int index,
            Instant capturedAt,
            double atMs,
            boolean beforeChange,
            @Nullable Rect changed,
            String path) {
        String label() {
            return "#" + index + (beforeChange ? " before" : " " + Math.round(atMs) + " ms");
        }
    }
}
