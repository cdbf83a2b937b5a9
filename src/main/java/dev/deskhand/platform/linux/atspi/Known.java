package dev.deskhand.platform.linux.atspi;

import dev.deskhand.core.Lru;
import dev.deskhand.desktop.Role;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What need not be asked of an application twice. */
final class Known {
    /** Calc makes a cell's object on demand, which is most of the cost of reading it, and keeps it for 15 seconds. */
    private static final long CELL_KEPT_NANOS = Duration.ofSeconds(10).toNanos();

    private static final int CAPACITY = 20_000;

    private record Cell(String path, long sinceNanos) {}

    private final Map<String, Cell> cells = new Lru<>(CAPACITY);
    private final Map<String, AtspiRole> roles = new Lru<>(CAPACITY);

    synchronized Optional<String> cellPath(String key) {
        return Optional.ofNullable(cells.get(key))
                .filter(cell -> System.nanoTime() - cell.sinceNanos() < CELL_KEPT_NANOS)
                .map(Cell::path);
    }

    synchronized void noteCell(String key, String path) {
        cells.put(key, new Cell(path, System.nanoTime()));
    }

    synchronized @Nullable AtspiRole role(String path) {
        return roles.get(path);
    }

    /** Never of a text field, which can turn into a password field. */
    synchronized void noteRole(String path, AtspiRole type) {
        if (type != AtspiRole.INVALID && type.role != Role.TEXTBOX && type.role != Role.PASSWORD) {
            roles.put(path, type);
        }
    }
}
