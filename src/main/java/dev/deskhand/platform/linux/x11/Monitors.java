package dev.deskhand.platform.linux.x11;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The monitors. X counts from the root window's corner and Deskhand from the main monitor's; this converts. */
final class Monitors {
    private record Monitor(int nameAtom, Rect bounds) {}

    private final XServer x;
    private final Map<Integer, String> names = new ConcurrentHashMap<>();

    Monitors(XServer x) {
        this.x = x;
    }

    List<Display> displays() {
        List<Monitor> monitors = read();
        Rect main = monitors.get(0).bounds();
        List<Display> displays = new ArrayList<>();
        for (Monitor monitor : monitors) {
            displays.add(new Display(
                    displays.size() + 1,
                    names.computeIfAbsent(monitor.nameAtom(), this::name),
                    monitor.bounds().moved(-main.x(), -main.y())));
        }
        return displays;
    }

    /** Where screen position 0,0 lies on the root window. Asked each time, as monitors come and go. */
    Point origin() {
        return read().get(0).bounds().origin();
    }

    private List<Monitor> read() {
        Request.Pending rootGeometry = x.request(Op.GET_GEOMETRY).u32(x.root).ask();
        Reply reply = x.has(Extension.RANDR)
                ? x.request(Op.RANDR_GET_MONITORS)
                        .u32(x.root)
                        .u8(/* active only */ 1)
                        .ask()
                        .orNull()
                : null;
        Rect root = rootGeometry.get().rect(12);
        List<Monitor> monitors = new ArrayList<>();
        for (int i = 0, at = Reply.BODY; reply != null && i < reply.u32(12); i++, at += 24 + 4 * reply.u16(at + 6)) {
            Monitor monitor = new Monitor(reply.u32(at), reply.rect(at + 8).intersection(root));
            boolean primary = reply.u8(at + 4) != 0;
            if (monitor.bounds().hasArea()) {
                monitors.add(primary ? 0 : monitors.size(), monitor);
            }
        }
        return monitors.isEmpty() ? List.of(new Monitor(XServer.NONE, root)) : monitors;
    }

    private String name(int atom) {
        Reply reply = x.request(Op.GET_ATOM_NAME).u32(atom).ask().orNull();
        return reply == null ? "screen" : Text.line(reply.text(Reply.BODY, reply.u16(8), UTF_8));
    }
}
