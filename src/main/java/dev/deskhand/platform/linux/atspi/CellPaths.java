package dev.deskhand.platform.linux.atspi;

import dev.deskhand.core.Lru;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * The objects that stand for a sheet's cells. Calc makes them on demand, which is most of the cost of reading a cell,
 * and keeps each for 15 seconds.
 */
final class CellPaths {
    private static final long KEPT_NANOS = Duration.ofSeconds(10).toNanos();

    private record Known(String path, long sinceNanos) {}

    private final Map<String, Known> byKey = new Lru<>(20_000);

    synchronized Optional<String> get(String key) {
        return Optional.ofNullable(byKey.get(key))
                .filter(known -> System.nanoTime() - known.sinceNanos() < KEPT_NANOS)
                .map(Known::path);
    }

    synchronized void put(String key, String path) {
        byKey.put(key, new Known(path, System.nanoTime()));
    }
}
