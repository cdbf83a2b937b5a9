package dev.deskhand.tree;

import dev.deskhand.core.Ranks;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.Role;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds elements by what they are called. */
public final class Finder {
    private Finder() {}

    /** The best matches: a whole name before a part of one, and a control before plain text. */
    public static List<Element> named(Element root, @Nullable String name, @Nullable Role role) {
        List<Element> all = root.flattened();
        List<Element> candidates = all.subList(1, all.size()).stream()
                .filter(element -> role == null || element.role() == role)
                .toList();
        if (name == null) {
            return candidates;
        }
        String wanted = bare(name);
        Predicate<Element> whole = element -> bare(element.name()).equals(wanted);
        Predicate<Element> part = element -> bare(element.name()).contains(wanted) && !isSheetCell(element);
        Predicate<Element> control =
                element -> element.role().isControl() && (role != null || element.role() != Role.ROW);
        return Ranks.best(candidates, List.of(whole.and(control), whole, part.and(control), part));
    }

    /** The lines that have {@code query} in their text, or that role, as a flat list. */
    public static List<Line> matching(List<Line> lines, String query) {
        return lines.stream()
                .filter(line -> Text.wireName(line.element().role()).equalsIgnoreCase(query.strip())
                        || holds(line.element(), query)
                        || (line.element().role() == Role.ROW
                                && line.element().children().stream().anyMatch(cell -> holds(cell, query))))
                .map(line -> new Line(line.element(), 0, -1, line.body(), line.hasRef()))
                .toList();
    }

    public static boolean holds(Element element, String text) {
        return Text.containsIgnoringCase(element.name(), text)
                || (element.value() != null && Text.containsIgnoringCase(element.value(), text));
    }

    /** Its name is its address, a part of which means nothing. */
    private static boolean isSheetCell(Element element) {
        return element.role() == Role.CELL && element.value() != null;
    }

    /** "Save As…" and "Name:" are asked for without their tails. */
    private static String bare(String name) {
        String stripped = Text.lower(name).strip();
        int end = stripped.length();
        while (end > 0 && ".…: ".indexOf(stripped.charAt(end - 1)) >= 0) {
            end--;
        }
        return end == 0 ? stripped : stripped.substring(0, end);
    }
}
