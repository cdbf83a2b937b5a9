package dev.deskhand.capture;

import static java.util.Objects.requireNonNullElse;

import dev.deskhand.tool.Arguments;
import org.jspecify.annotations.Nullable;

/** How many frames a burst takes at most, and how far apart. */
record BurstPlan(int frames, double intervalMs) {
    static final int MAX_FRAMES = 600;
    private static final int USUAL_FRAMES = 6;
    private static final int HEADROOM_FRAMES = 60;
    private static final int USUAL_INTERVAL_MS = 200;
    /** What a burst waits for is mostly a transition of a few hundred milliseconds. */
    private static final int TRANSITION_INTERVAL_MS = 50;

    /** Any two of the numbers give the third. */
    static BurstPlan of(
            @Nullable Integer frames, @Nullable Integer intervalMs, @Nullable Integer durationMs, boolean untilStill) {
        if (durationMs == null) {
            return new BurstPlan(
                    requireNonNullElse(frames, untilStill ? HEADROOM_FRAMES : USUAL_FRAMES),
                    requireNonNullElse(intervalMs, untilStill ? TRANSITION_INTERVAL_MS : USUAL_INTERVAL_MS));
        }
        if (frames != null && intervalMs != null) {
            throw Arguments.invalid(
                    "frames " + frames + ", interval_ms " + intervalMs + " and duration_ms " + durationMs
                            + " were all given, but any two fix the third.",
                    "Leave one out.");
        }
        if (intervalMs != null) {
            long fitting = durationMs / intervalMs + 1L;
            if (fitting > MAX_FRAMES) {
                // The span is what the caller wants to see, so the interval gives way. The reply tells the spacing.
                return new BurstPlan(MAX_FRAMES, (double) durationMs / (MAX_FRAMES - 1));
            }
            return fitting < 2 ? new BurstPlan(2, durationMs) : new BurstPlan((int) fitting, intervalMs);
        }
        int count = requireNonNullElse(frames, USUAL_FRAMES);
        if (count == 1) {
            throw Arguments.invalid(
                    "One frame cannot span duration_ms " + durationMs + ".", "Ask for two or more frames.");
        }
        return new BurstPlan(count, Math.max(1, (double) durationMs / (count - 1)));
    }

    long spanMs() {
        return Math.round((frames - 1) * intervalMs);
    }
}
