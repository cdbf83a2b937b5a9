package dev.deskhand.imaging;

import dev.deskhand.core.Threads;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Spreads pixel work over all cores. The caller works too, so a small job never waits for another thread to wake. */
final class Parallel {
    private static final int HELPERS = Math.min(8, Runtime.getRuntime().availableProcessors()) - 1;
    private static final ExecutorService POOL =
            Executors.newFixedThreadPool(Math.max(1, HELPERS), Threads.named("pixels"));

    interface RangeTask {
        void run(int from, int to);
    }

    private Parallel() {}

    static void forRanges(int count, int step, RangeTask task) {
        forEach((count + step - 1) / step, i -> task.run(i * step, Math.min(count, (i + 1) * step)));
    }

    /** Returns only when no task runs any more, as they may be reading borrowed memory. */
    static void forEach(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Semaphore finished = new Semaphore(0);
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            for (int i; (i = next.getAndIncrement()) < count; ) {
                try {
                    task.accept(i);
                } catch (RuntimeException | Error e) {
                    failure.set(e);
                } finally {
                    finished.release();
                }
            }
        };
        for (int i = 0; i < Math.min(HELPERS, count - 1); i++) {
            POOL.execute(worker);
        }
        worker.run();
        finished.acquireUninterruptibly(count);
        if (failure.get() != null) {
            throw new IllegalStateException("Pixel work failed", failure.get());
        }
    }
}
