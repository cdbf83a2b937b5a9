package dev.deskhand.platform.linux.atspi;

import static java.util.Objects.requireNonNullElse;

import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An accessible while its replies are coming in. */
final class Node {
    /** A table's cells come and go as objects, so they are known by their place: {@code table#row,column}. */
    final String key;

    final @Nullable Node parent;
    final int depth;
    final List<Node> children = new ArrayList<>();
    String path;
    AtspiRole type = AtspiRole.INVALID;
    StateSet states = new StateSet(0);
    /** Null until it is known to be worth showing. */
    @Nullable
    Role role;

    boolean offscreen;
    /** Known only where the states do not tell what is in view. */
    Rect extents = Rect.EMPTY;

    String name = "";
    String labelPath = "";

    @Nullable
    String value;

    @Nullable
    String selection;

    @Nullable
    String extent;

    Node(String key, String path, @Nullable Node parent) {
        this.key = key;
        this.path = path;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    Node addChild(String childKey, String childPath) {
        Node child = new Node(childKey, childPath, this);
        children.add(child);
        return child;
    }

    boolean isInside(AtspiRole container) {
        return parent != null && (parent.type == container || parent.isInside(container));
    }

    /** Whether what is not showing here is merely scrolled away, and not on a hidden page or in a closed menu. */
    boolean isScrolled() {
        return parent != null
                && switch (parent.type) {
                    case DOCUMENT_WEB, SCROLL_PANE, VIEWPORT -> true;
                    case PAGE_TAB, MENU, POPUP_MENU, COMBO_BOX -> false;
                    default -> parent.isScrolled();
                };
    }

    boolean isOutsideItsScrollPane() {
        Node pane = parent;
        while (pane != null && pane.type != AtspiRole.SCROLL_PANE) {
            pane = pane.parent;
        }
        return pane != null && extents.hasArea() && !pane.extents.overlaps(extents);
    }

    /** @param idPrefix makes the id unique among applications */
    Element toElement(String idPrefix, Map<String, Node> byPath) {
        List<Element> shown = new ArrayList<>();
        for (Node child : children) {
            if (child.role != null) {
                shown.add(child.toElement(idPrefix, byPath));
            }
        }
        Node label = byPath.get(labelPath);
        Role known = requireNonNullElse(role, Role.GROUP);
        return new Element(
                idPrefix + key,
                known,
                label != null && !label.name.isBlank() ? label.name : name,
                value,
                type == AtspiRole.INVALID ? Set.of() : states.translate(type, known, offscreen),
                selection,
                extent,
                shown);
    }
}
