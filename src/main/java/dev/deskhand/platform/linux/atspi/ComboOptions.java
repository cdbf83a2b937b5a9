package dev.deskhand.platform.linux.atspi;

import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.Role;
import java.util.ArrayList;
import java.util.List;

/** Lists a combo box's choices, which a walk passes over while the box is closed. */
record ComboOptions(Calls calls, String busName) {
    private static final int MAX_OPTIONS = 5000;

    List<Element> read(String path) {
        List<Element> options = new ArrayList<>();
        addOptions(path, 0, options);
        calls.runAll();
        return options;
    }

    private void addOptions(String path, int depth, List<Element> options) {
        calls.get(path, "Accessible.ChildCount", count -> {
            for (int i = 0; i < Math.min(count.number(0), MAX_OPTIONS); i++) {
                calls.call(path, "Accessible.GetChildAtIndex(i)", child -> addOption(child.path(0), depth, options), i);
            }
        });
    }

    private void addOption(String path, int depth, List<Element> options) {
        if (!path.isEmpty()) {
            calls.call(path, "Accessible.GetRole", reply -> {
                Role role = AtspiRole.of(reply).role;
                if (role == Role.MENUITEM || role == Role.ITEM || role == Role.CELL) {
                    calls.get(
                            path,
                            "Accessible.Name",
                            name -> options.add(Element.leaf(busName + path, Role.ITEM, name.text(0), null)));
                } else if (depth < 3) {
                    addOptions(path, depth + 1, options);
                }
            });
        }
    }
}
