package dev.deskhand.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Measurements of one thing. */
final class Samples {
    static final int COUNT = 21;

    private final List<Double> values = new ArrayList<>();

    void add(double value) {
        values.add(value);
    }

    <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        add((System.nanoTime() - start) / 1e6);
        return result;
    }

    double median() {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    double worst() {
        return Collections.max(values);
    }
}
