package dev.deskhand.platform.linux.atspi;

import static java.util.Objects.requireNonNullElse;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Lru;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program on the accessibility bus, reached over its own socket if it has one: that is a third faster. */
final class Application {
    static final String ROOT = "/org/a11y/atspi/accessible/root";

    final String busName;
    final Toolkit toolkit;
    final Known known = new Known();
    /** Each window's frame, once it has been found. */
    final Map<Long, String> frames = Collections.synchronizedMap(new Lru<>(100));

    private final Bus shared;
    private final String ownAddress;
    private @Nullable Bus own;

    Application(Bus shared, String sharedAddress, String busName, String label, Deadline deadline) {
        this.shared = shared;
        this.busName = busName;
        // ATK reports keys for as long as the client that asked for the address is on the bus, so that one leaves.
        try (Bus visitor = Bus.join(sharedAddress, deadline).orElseThrow(() -> hung(label))) {
            Calls calls = new Calls(visitor, busName, deadline, () -> hung(label));
            toolkit = Toolkit.of(
                    calls.getNow(ROOT, "Application.ToolkitName").text(0),
                    calls.getNow(ROOT, "Application.Version").text(0));
            ownAddress = toolkit == Toolkit.ATK || toolkit == Toolkit.CHROMIUM
                    ? calls.callNow(ROOT, "Application.GetApplicationBusAddress")
                            .text(0)
                    : "";
        }
    }

    static DeskhandException hung(String label) {
        return ErrorCode.TIMEOUT.error("The app of " + label + " does not answer.", "Wait, or work in another window.");
    }

    Calls calls(String label, Deadline deadline) {
        Bus bus = connection(label, deadline);
        return new Calls(bus, busName, deadline, () -> {
            // Unanswered calls would pile up in the socket until writing blocks.
            if (!bus.equals(shared)) {
                bus.close();
            }
            return hung(label);
        });
    }

    /**
     * A connection for one action. If the action opens a modal dialog, GTK 3 serves nothing more on the connection that
     * it came by until the dialog closes.
     */
    Optional<Bus> connectionForAction(Deadline deadline) {
        return toolkit == Toolkit.ATK && !ownAddress.isEmpty() ? Bus.connect(ownAddress, deadline) : Optional.empty();
    }

    synchronized void close() {
        if (own != null) {
            own.close();
        }
    }

    private Bus connection(String label, Deadline deadline) {
        synchronized (this) {
            if (ownAddress.isEmpty() || (own != null && !own.isClosed())) {
                return requireNonNullElse(own, shared);
            }
        }
        // Only an application that answers is connected to, as the handshake has no deadline of its own.
        new Calls(shared, busName, deadline, () -> hung(label)).callNow(ROOT, "Accessible.GetRole");
        Bus connected = Bus.connect(ownAddress, deadline).orElse(null);
        synchronized (this) {
            if (own == null || own.isClosed()) {
                own = connected;
            } else if (connected != null) {
                connected.close();
            }
            return requireNonNullElse(own, shared);
        }
    }
}
