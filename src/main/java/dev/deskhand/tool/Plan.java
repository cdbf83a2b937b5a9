package dev.deskhand.tool;

import dev.deskhand.guard.Intent;
import java.util.function.Supplier;

/** What a call intends, and the work that carries it out. */
public record Plan<R extends Result>(Intent intent, Supplier<R> work) {
    public static <R extends Result> Plan<R> look(Supplier<R> work) {
        return new Plan<>(Intent.LOOK, work);
    }
}
