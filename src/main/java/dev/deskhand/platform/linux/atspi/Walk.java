package dev.deskhand.platform.linux.atspi;

import static java.util.Objects.requireNonNull;

import dev.deskhand.desktop.CellRange;
import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.Role;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.freedesktop.dbus.types.UInt32;

/** One reading of a tree. It asks only about what is showing, with all questions of a level in flight at once. */
final class Walk {

    private static final int MAX_NODES = 30_000;
    private static final int MAX_DEPTH = 150;
    private static final int MAX_CHILDREN = 5000;
    private static final int MAX_TEXT = 200_000;
    private static final int LABELLED_BY = 2;
    private static final UInt32 LINE = new UInt32(3);
    private static final Pattern MASK = Pattern.compile("[*●•∗✱⁕]+\\X?");

    private final Calls calls;
    private final Toolkit toolkit;
    private final Known known;
    private final Tables tables;
    private final Map<String, Node> byPath = new HashMap<>();
    private boolean cutShort;

    Walk(Calls calls, Toolkit toolkit, Known known) {
        this.calls = calls;
        this.toolkit = toolkit;
        this.known = known;
        tables = new Tables(calls, toolkit, known, node -> visit(node, true));
    }

    /** @param evenIfHidden true for a node that the caller asked for by name */
    void visit(Node node, boolean evenIfHidden) {
        // Seen before: a cycle, or a menu that hangs in two places.
        if (byPath.putIfAbsent(node.path, node) != null) {
            return;
        }
        if (byPath.size() > MAX_NODES || node.depth > MAX_DEPTH) {
            cutShort = true;
            return;
        }
        calls.call(node.path, "Accessible.GetState", reply -> {
            node.states = StateSet.of(reply);
            boolean visible = node.states.has(StateSet.VISIBLE);
            if (node.states.has(StateSet.DEFUNCT)) {
                return;
            }
            if (evenIfHidden || node.states.has(StateSet.SHOWING)) {
                identify(node);
            } else if (toolkit == Toolkit.GTK4 && visible) {
                identifyIfLaidOut(node);
            } else if (visible && node.isScrolled()) {
                node.offscreen = true;
                identify(node);
            }
        });
    }

    void readCells(Node table, CellRange range) {
        calls.call(table.path, "Accessible.GetRole", reply -> table.type = AtspiRole.of(reply));
        calls.get(table.path, "Accessible.Name", reply -> table.name = reply.text(0));
        tables.read(table, range);
    }

    /** Tells whether everything was read. */
    boolean finish(Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        return calls.run(() -> System.nanoTime() - end < 0) && !cutShort;
    }

    /** The paths of the web pages read, and of all that is in them. */
    Set<String> pagePaths() {
        return byPath.values().stream()
                .filter(node -> node.type == AtspiRole.DOCUMENT_WEB || node.isInside(AtspiRole.DOCUMENT_WEB))
                .map(node -> node.path)
                .collect(Collectors.toSet());
    }

    Element result(Node root, String idPrefix) {
        return root.toElement(idPrefix, byPath);
    }

    private void identifyIfLaidOut(Node node) {
        calls.call(
                node.path,
                "Component.GetExtents(u)",
                reply -> {
                    node.extents = reply.inner(0).rect();
                    node.offscreen = node.isOutsideItsScrollPane();
                    if (reply.isEmpty() || node.extents.hasArea()) {
                        identify(node);
                    }
                },
                toolkit.coordinates());
    }

    private void identify(Node node) {
        // Only ATK's objects keep their role for life.
        AtspiRole type = toolkit == Toolkit.ATK ? known.role(node.path) : null;
        if (type == null) {
            calls.call(node.path, "Accessible.GetRole", reply -> {
                node.type = AtspiRole.of(reply);
                known.noteRole(node.path, node.type);
            });
        } else {
            node.type = type;
        }
        if (type != null && type.role == null) {
            return;
        }
        if (type != AtspiRole.FILLER) {
            calls.get(node.path, "Accessible.Name", reply -> node.name = toolkit.tidy(reply.text(0)));
        }
        if ((type == AtspiRole.FILLER || type == AtspiRole.PANEL) && !node.states.has(StateSet.MANAGES_DESCENDANTS)) {
            // Half of a tree is such boxes, and real widgets are never too many to list.
            describe(node, 1);
        } else {
            calls.get(node.path, "Accessible.ChildCount", reply -> describe(node, reply.number(0)));
        }
    }

    private void describe(Node node, int childCount) {
        Role role = node.type.role;
        node.role = role;
        // Qt calls a closed combo box's list showing.
        if (role == null
                || (role == Role.LIST
                        && toolkit == Toolkit.QT
                        && node.parent != null
                        && node.parent.role == Role.COMBOBOX
                        && !node.parent.states.has(StateSet.EXPANDED))) {
            node.role = null;
            return;
        }
        switch (role) {
            case TEXTBOX -> readUnlessMasked(node);
            case SLIDER, PROGRESS -> readNumber(node);
            case SPINBUTTON -> {
                readNumber(node);
                // The text is what the person sees, but Chromium leaves it behind when the number changes.
                if (toolkit != Toolkit.CHROMIUM) {
                    readText(node, text -> node.value = text.isBlank() ? node.value : text);
                }
            }
            case COMBOBOX -> readChoice(node);
            case TEXT, HEADING, CELL -> {
                if (node.name.isEmpty() && childCount == 0) {
                    readText(node, text -> node.name = text);
                }
            }
            default -> {}
        }
        if (role.isControl()
                && role != Role.CELL
                && role != Role.ROW
                && (node.name.isBlank() || role == Role.COMBOBOX)) {
            findLabel(node);
        }
        if (role == Role.TABLE
                && !node.isInside(AtspiRole.DOCUMENT_WEB)
                && toolkit != Toolkit.CHROMIUM
                && toolkit != Toolkit.GTK4) {
            tables.read(node, null);
        } else if (childCount > 0 && !isLeaf(node)) {
            readChildren(node, childCount);
        }
    }

    /** What lies inside these only repeats them, or, in a password field, must not be read. */
    private static boolean isLeaf(Node node) {
        Role role = requireNonNull(node.role);
        return role == Role.PASSWORD
                || role == Role.SLIDER
                || role == Role.SPINBUTTON
                || role == Role.PROGRESS
                || (role == Role.TEXTBOX && !node.isInside(AtspiRole.DOCUMENT_WEB))
                || (role.isPressable() && role != Role.MENUITEM && role != Role.TOGGLE && !node.name.isBlank());
    }

    private void readChildren(Node node, int count) {
        if (count <= MAX_CHILDREN && toolkit != Toolkit.GTK4 && !node.states.has(StateSet.MANAGES_DESCENDANTS)) {
            calls.call(node.path, "Accessible.GetChildren", reply -> {
                for (String path : reply.inner(0).paths()) {
                    visit(node.addChild(path, path), false);
                }
            });
            return;
        }
        // Asking a huge container for all of its children at once can hang the application.
        node.extent = count > MAX_CHILDREN ? "the first " + MAX_CHILDREN + " of " + count + " children" : null;
        for (int i = 0; i < Math.min(count, MAX_CHILDREN); i++) {
            calls.call(
                    node.path,
                    "Accessible.GetChildAtIndex(i)",
                    reply -> {
                        if (!reply.path(0).isEmpty()) {
                            visit(node.addChild(reply.path(0), reply.path(0)), false);
                        }
                    },
                    i);
        }
    }

    /** GTK 4 gives a masked entry the role and the text of any other. Only a line as it is drawn shows the mask. */
    private void readUnlessMasked(Node node) {
        if (toolkit != Toolkit.GTK4 || node.states.has(StateSet.MULTI_LINE)) {
            readText(node, text -> node.value = text);
            return;
        }
        calls.call(
                node.path,
                "Text.GetStringAtOffset(iu)",
                line -> {
                    if (MASK.matcher(line.text(0)).matches()) {
                        node.role = Role.PASSWORD;
                    } else {
                        readText(node, text -> node.value = text);
                    }
                },
                0,
                LINE);
    }

    private void readText(Node node, Consumer<String> then) {
        // GTK 4 gives nothing for an end of -1.
        calls.get(node.path, "Text.CharacterCount", count -> {
            if (count.number(0) > 0) {
                calls.call(
                        node.path,
                        "Text.GetText(ii)",
                        reply -> then.accept(reply.text(0)),
                        0,
                        Math.min(count.number(0), MAX_TEXT));
                node.extent = count.number(0) > MAX_TEXT
                        ? "the first " + MAX_TEXT + " of " + count.number(0) + " characters"
                        : null;
                readSelection(node);
            } else if (!count.isEmpty()) {
                then.accept("");
            }
        });
    }

    private void readSelection(Node node) {
        if (node.states.has(StateSet.FOCUSED)) {
            calls.call(
                    node.path,
                    "Text.GetSelection(i)",
                    range -> {
                        int start = Math.min(range.number(0), range.number(1));
                        int end = Math.max(range.number(0), range.number(1));
                        if (start >= 0 && start < end) {
                            calls.call(
                                    node.path,
                                    "Text.GetText(ii)",
                                    reply -> node.selection = reply.text(0),
                                    start,
                                    Math.min(end, start + MAX_TEXT));
                        }
                    },
                    0);
        }
    }

    private void readNumber(Node node) {
        calls.get(node.path, "Value.CurrentValue", reply -> {
            if (Double.isFinite(reply.real(0))) {
                node.value = new BigDecimal(reply.real(0), new MathContext(7))
                        .stripTrailingZeros()
                        .toPlainString();
            }
        });
    }

    /** The selection is the box's own in GTK, and its list's in Chromium. Qt names the box after it. */
    private void readChoice(Node node) {
        if (toolkit == Toolkit.QT) {
            node.value = node.name;
            return;
        }
        if (node.states.has(StateSet.EDITABLE)) {
            readText(node, text -> node.value = text);
            return;
        }
        Consumer<Fields> named = option -> {
            if (!option.path(0).isEmpty()) {
                calls.get(option.path(0), "Accessible.Name", name -> node.value = name.text(0));
            }
        };
        calls.call(
                node.path,
                "Selection.GetSelectedChild(i)",
                own -> {
                    named.accept(own);
                    if (own.path(0).isEmpty()) {
                        calls.call(
                                node.path,
                                "Accessible.GetChildAtIndex(i)",
                                list -> {
                                    if (!list.path(0).isEmpty()) {
                                        calls.call(list.path(0), "Selection.GetSelectedChild(i)", named, 0);
                                    }
                                },
                                0);
                    }
                },
                0);
    }

    private void findLabel(Node node) {
        calls.call(node.path, "Accessible.GetRelationSet", reply -> {
            Fields relations = reply.inner(0);
            for (int i = 0; i < relations.items().size(); i++) {
                if (relations.inner(i).number(0) == LABELLED_BY) {
                    node.labelPath = relations.inner(i).inner(1).path(0);
                }
            }
        });
        if (node.name.isBlank()) {
            calls.get(node.path, "Accessible.Description", reply -> node.name = reply.text(0));
        }
    }
}
