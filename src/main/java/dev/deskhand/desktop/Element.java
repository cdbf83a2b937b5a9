package dev.deskhand.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One node of a window's accessibility tree, at one moment.
 *
 * @param id the same for as long as the element lives, and never another element's
 * @param value null where there is none, and always for a password
 * @param selection the selected part of a focused text
 * @param extent for a table, how much of it the children are, such as "rows 1-30 of 500"
 */
public record Element(
        String id,
        Role role,
        String name,
        @Nullable String value,
        Set<State> states,
        @Nullable String selection,
        @Nullable String extent,
        List<Element> children) {

    public static Element leaf(String id, Role role, String name, @Nullable String value) {
        return new Element(id, role, name, value, Set.of(), null, null, List.of());
    }

    public boolean is(State state) {
        return states.contains(state);
    }

    public Element with(String newName, List<Element> newChildren) {
        return new Element(id, role, newName, value, states, selection, extent, newChildren);
    }

    /** This element and all below it, in reading order. */
    public List<Element> flattened() {
        List<Element> all = new ArrayList<>();
        addTo(all);
        return all;
    }

    private void addTo(List<Element> all) {
        all.add(this);
        for (Element child : children) {
            child.addTo(all);
        }
    }
}
