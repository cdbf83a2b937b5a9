package dev.deskhand.capture;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.desktop.RepaintWatch;
import dev.deskhand.imaging.Change;
import dev.deskhand.imaging.Raster;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the frames of one burst on time. */
final class BurstRecorder {
    /** Some changes, such as the cursor's, raise no repaint hint. */
    private static final Duration LONGEST_BLIND_WAIT = Duration.ofMillis(15);
    /** Leaves the display's server time for others while something outside the picture is animated. */
    private static final Duration SHORTEST_POLL = Duration.ofMillis(2);
    /** Longer than the gap between two frames of the slowest animation. */
    private static final double STILL_MS = 150;

    private static final int STILL_FRAMES = 2;
    /** Kept back from the call's time, to deliver what was taken. */
    private static final Duration RESERVE = Duration.ofMillis(300);

    enum Ending {
        FRAMES,
        STILL,
        TIMEOUT
    }

    /** @param spacingMs the mean time between frames */
    record Outcome(Ending ending, double spacingMs) {}

    private final Supplier<Raster> camera;
    private final Consumer<Frame> sink;
    private final Deadline deadline;
    private @Nullable Raster trigger;
    private long startNanos;

    BurstRecorder(Supplier<Raster> camera, Consumer<Frame> sink, Deadline deadline) {
        this.camera = camera;
        this.sink = sink;
        this.deadline = deadline;
    }

    /** Delivers the frame from just before the change. The one that showed it becomes the first of the burst. */
    void awaitChange(RepaintWatch repaints, Duration limit) {
        Raster baseline = camera.get();
        Raster before = baseline;
        long beforeNanos = System.nanoTime();
        for (long end = beforeNanos + limit.toNanos(); System.nanoTime() - end < 0; ) {
            repaints.await(LONGEST_BLIND_WAIT, deadline);
            long now = System.nanoTime();
            Raster picture = camera.get();
            if (Change.between(baseline, picture).isNoticeable()) {
                sink.accept(
                        new Frame(before, Instant.now().plusNanos(beforeNanos - now), (beforeNanos - now) / 1e6, true));
                trigger = picture;
                startNanos = now;
                return;
            }
            before = picture;
            beforeNanos = now;
            deadline.sleep(SHORTEST_POLL);
        }
        throw ErrorCode.TIMEOUT.error(
                "Nothing changed within " + limit.toMillis() + " ms.",
                "Check the area with a screenshot, or raise wait_timeout_ms.");
    }

    Outcome record(BurstPlan plan, boolean untilStill) {
        if (trigger == null) {
            startNanos = System.nanoTime();
        }
        Frame lastMoving = new Frame(trigger != null ? trigger : camera.get(), 0);
        sink.accept(lastMoving);
        List<Frame> unmoved = new ArrayList<>();
        Ending ending = Ending.FRAMES;
        int taken = 1;
        double dueMs = 0;
        double lastMs = 0;
        while (taken < plan.frames() && ending == Ending.FRAMES) {
            // A late frame moves the schedule: catching up would bunch frames together.
            dueMs = Math.max(dueMs + plan.intervalMs(), lastMs + plan.intervalMs() / 2);
            Duration wait = Duration.ofNanos((long) (1e6 * Math.max(0, dueMs - elapsedMs())));
            if (deadline.remaining().compareTo(wait.plus(RESERVE)) < 0) {
                ending = Ending.TIMEOUT;
                break;
            }
            deadline.sleep(wait);
            lastMs = elapsedMs();
            Frame frame = new Frame(camera.get(), lastMs);
            taken++;
            unmoved.add(frame);
            if (!untilStill
                    || Change.between(lastMoving.picture(), frame.picture()).isNoticeable()) {
                unmoved.forEach(sink);
                unmoved.clear();
                lastMoving = frame;
            } else if (unmoved.size() >= STILL_FRAMES && lastMs - lastMoving.atMs() >= STILL_MS) {
                // More copies of the final picture would cost the model tokens and tell it nothing.
                unmoved.subList(1, unmoved.size() - 1).clear();
                ending = Ending.STILL;
            }
        }
        unmoved.forEach(sink);
        return new Outcome(ending, taken == 1 ? 0 : lastMs / (taken - 1));
    }

    private double elapsedMs() {
        return (System.nanoTime() - startNanos) / 1e6;
    }
}
