package dev.deskhand.core;

import java.util.List;
import java.util.function.Predicate;

/** Matching from the strict to the loose. */
public final class Ranks {
    private Ranks() {}

    /** The candidates that pass the first test that any of them passes. */
    public static <T> List<T> best(List<T> candidates, List<Predicate<T>> tests) {
        for (Predicate<T> test : tests) {
            List<T> matches = candidates.stream().filter(test).toList();
            if (!matches.isEmpty()) {
                return matches;
            }
        }
        return List.of();
    }
}
