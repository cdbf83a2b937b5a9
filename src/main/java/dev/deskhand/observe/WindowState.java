package dev.deskhand.observe;

import dev.deskhand.capture.WindowEntry;
import dev.deskhand.tool.Image;
import dev.deskhand.tool.Result;
import java.util.List;

/**
 * The reply to {@code get_window_state}.
 *
 * @param truncated whether {@code max_chars} cut the text
 * @param partial whether the read itself ran out of time or met a limit
 */
record WindowState(
        String text,
        String observation,
        String desktop,
        WindowEntry window,
        boolean truncated,
        boolean partial,
        List<Image> images)
        implements Result {}
