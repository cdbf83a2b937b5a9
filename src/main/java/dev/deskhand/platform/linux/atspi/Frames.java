package dev.deskhand.platform.linux.atspi;

import dev.deskhand.core.Rect;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Window;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a window among an application's top-level accessibles, none of which tells its X window. */
final class Frames {
    private static final class Candidate {
        String name = "";
        StateSet states = new StateSet(0);
        Rect extents = Rect.EMPTY;
    }

    private final Map<String, Candidate> byPath = new LinkedHashMap<>();

    Frames(Calls calls, Toolkit toolkit) {
        for (String path : calls.callNow(Application.ROOT, "Accessible.GetChildren")
                .inner(0)
                .paths()) {
            Candidate candidate = new Candidate();
            byPath.put(path, candidate);
            calls.get(path, "Accessible.Name", reply -> candidate.name = reply.text(0));
            calls.call(path, "Accessible.GetState", reply -> candidate.states = StateSet.of(reply));
            calls.call(
                    path,
                    "Component.GetExtents(u)",
                    reply -> candidate.extents = reply.inner(0).rect(),
                    toolkit.coordinates());
        }
        calls.runAll();
    }

    /** Empty unless the title or the size agrees, so that a new window is never taken for an older one. */
    Optional<String> of(Window window, List<Rect> outlines) {
        return byPath.entrySet().stream()
                .filter(entry -> score(entry.getValue(), window, outlines) >= 4)
                .max(Comparator.comparingInt(entry -> score(entry.getValue(), window, outlines)))
                .map(Map.Entry::getKey);
    }

    /** The top-level accessibles that have the size of one of these popups. */
    List<String> ofPopups(List<Rect> popups) {
        return byPath.entrySet().stream()
                .filter(entry -> entry.getValue().states.has(StateSet.SHOWING)
                        && Placement.of(entry.getValue().extents, popups).misfit() <= 4)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static int score(Candidate frame, Window window, List<Rect> outlines) {
        Placement placement = Placement.of(frame.extents, outlines);
        Rect there = frame.extents.scaled(placement.scale());
        boolean inPlace = Math.abs(there.x() - placement.outline().x())
                        + Math.abs(there.y() - placement.outline().y())
                <= 4;
        return (Text.line(frame.name).equals(window.title()) ? 4 : 0)
                + (placement.misfit() <= 6 ? 4 : 0)
                + (inPlace ? 2 : 0)
                + (frame.states.has(StateSet.ACTIVE) == window.focused() ? 1 : 0);
    }
}
