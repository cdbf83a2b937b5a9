package dev.deskhand.observe;

import dev.deskhand.tool.Image;
import java.util.List;
import dev.deskhand.tool.Result;
import dev.deskhand.capture.WindowEntry;

/**
 * The reply to {@code get_window_state}.
 *
 * @param truncated whether {@code max_chars} cut the text
 * @param partial whether the read itself ran out of time or met a limit
 */
record WindowState(
        String text, String observation, String desktop, WindowEntry window, boolean truncated, boolean partial, List<Image> images)
        implements Result {}
