package dev.deskhand.core;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** The time that one call may take, and the way to cancel it. Every wait goes through it, so Stop ends them all. */
public final class Deadline {
    private static final long FIRST_POLL_NANOS = 200_000;
    private static final long LONGEST_POLL_NANOS = 10_000_000;

    private final long startNanos = System.nanoTime();
    private final CompletableFuture<DeskhandException> cancellation = new CompletableFuture<>();
    private volatile Duration budget;

    public Deadline(Duration budget) {
        this.budget = budget;
    }

    /** Replaces the budget, still counted from the start of the call. */
    public void setBudget(Duration budget) {
        this.budget = budget;
    }

    public Duration remaining() {
        return budget.minusNanos(System.nanoTime() - startNanos);
    }

    /** Makes the next check, and any wait in progress, throw {@code reason}. */
    public void cancel(DeskhandException reason) {
        cancellation.complete(reason);
    }

    public void checkNotCancelled() {
        if (cancellation.isDone()) {
            // A copy, as try-with-resources cannot meet the same exception twice.
            throw cancellation.join().copy();
        }
    }

    public void check() {
        checkNotCancelled();
        if (remaining().isNegative()) {
            throw ErrorCode.TIMEOUT.error(
                    "The call ran past its limit of " + budget.toMillis() + " ms.",
                    "Ask for less in one call, or raise timeout_ms.");
        }
    }

    public void sleep(Duration time) {
        await(new CompletableFuture<>(), time);
    }

    /** Whether {@code event} came within {@code limit}. */
    public boolean await(CompletableFuture<?> event, Duration limit) {
        check();
        if (!event.isDone()) {
            try {
                long nanos = Math.min(limit.toNanos(), remaining().toNanos() + 1);
                CompletableFuture<Object> either = CompletableFuture.anyOf(event, cancellation);
                try {
                    either.get(nanos, TimeUnit.NANOSECONDS);
                } finally {
                    // Lets the two futures forget it; a long wait makes thousands of these.
                    either.cancel(false);
                }
            } catch (TimeoutException | ExecutionException expected) {
                // The caller reads the outcome from the event itself.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                cancel(ErrorCode.CANCELLED.error("The call was interrupted.", "Call again."));
            }
            check();
        }
        return event.isDone();
    }

    /** Polls, quickly at first, and tells whether {@code condition} came true within {@code limit}. */
    public boolean until(BooleanSupplier condition, Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        for (long pause = FIRST_POLL_NANOS; !condition.getAsBoolean(); ) {
            if (System.nanoTime() - end >= 0) {
                return false;
            }
            sleep(Duration.ofNanos(pause));
            pause = Math.min(pause * 3 / 2, LONGEST_POLL_NANOS);
        }
        return true;
    }
}
