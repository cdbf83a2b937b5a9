package dev.deskhand.capture;

import static java.util.Objects.requireNonNull;

import dev.deskhand.core.Rect;
import dev.deskhand.core.Threads;
import dev.deskhand.imaging.Change;
import dev.deskhand.imaging.Raster;
import dev.deskhand.imaging.Renderer;
import dev.deskhand.tool.Image;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Encodes and saves a burst's frames behind the recorder's back. Memory is bounded however long the burst: when frames
 * queue up the recorder waits, and encoded bytes are dropped once they can no longer all be inlined.
 */
final class FrameWriter implements AutoCloseable {
    static final int MAX_INLINE_BYTES = 8 << 20;
    private static final long MAX_QUEUED_BYTES = 48L << 20;

    /** @param changed what differs from the frame before, in screen units; may be empty */
    record Saved(Image image, Mapping mapping, Instant capturedAt, double atMs, boolean beforeChange, Rect changed) {}

    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("burst"));
    private final Function<Raster, Renderer> renderers;
    private final CaptureFolder.Batch files;
    private final Subject subject;
    private final Semaphore room;
    private final List<Saved> saved = new ArrayList<>();
    private CompletableFuture<Void> queue = CompletableFuture.completedFuture(null);
    private @Nullable Raster last;
    private long inlineBytes;

    FrameWriter(Function<Raster, Renderer> renderers, CaptureFolder.Batch files, Subject subject) {
        this.renderers = renderers;
        this.files = files;
        this.subject = subject;
        Rect area = subject.area();
        room = new Semaphore((int) Math.max(2, MAX_QUEUED_BYTES / (4L * area.width() * area.height())));
    }

    void add(Frame frame) {
        room.acquireUninterruptibly();
        if (queue.isCompletedExceptionally()) {
            Threads.join(queue);
        }
        queue = queue.thenRunAsync(() -> write(frame), worker).whenComplete((done, failure) -> room.release());
    }

    List<Saved> finish() {
        Threads.join(queue);
        return saved;
    }

    /** After {@link #finish}: whether every frame still has its bytes. */
    boolean fitsInline() {
        return inlineBytes <= MAX_INLINE_BYTES;
    }

    Raster lastPicture() {
        return requireNonNull(last);
    }

    /** Waits for the worker, so that no file appears after the call has ended. */
    @Override
    public void close() {
        queue.exceptionally(reported -> null).join();
        worker.shutdown();
    }

    private void write(Frame frame) {
        Raster picture = frame.picture();
        Renderer.Encoded encoded = renderers.apply(picture).render(picture, Renderer.Markup.NONE);
        Mapping mapping = Mapping.of(subject.area(), picture, encoded.fit());
        Image image = Screenshots.image(encoded, mapping, files.save(encoded, "-" + (saved.size() + 1)));
        Rect changed = last == null ? Rect.EMPTY : Change.between(last, picture).box();
        last = picture;
        // Counted as base64, which is what travels.
        inlineBytes += (encoded.bytes().length + 2L) / 3 * 4;
        saved.add(new Saved(
                fitsInline() ? image : image.withoutData(),
                mapping,
                frame.capturedAt(),
                frame.atMs(),
                frame.beforeChange(),
                subject.toScreen(changed, picture)));
    }
}
