package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.platform.linux.x11.Stacking.Shown;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads which windows and popups there are, in which order, and which of them keys would reach. */
final class SceneReader {

    private static final int ALREADY_GRABBED = 1;

    /** All that a scene depends on. The list is compared, since a window manager rewrites it at every click. */
    private record Basis(long revision, IntBuffer managed, int focus, boolean grabbed) {}

    private final XServer x;
    private final Monitors monitors;
    private final Revisions revisions;
    private final int neverMapped;
    private @Nullable Basis basis;
    private Scene scene = new Scene(List.of(), List.of());
    private volatile Map<Integer, Integer> lastOwners = Map.of();

    SceneReader(XServer x, Monitors monitors, Revisions revisions) {
        this.revisions = revisions;
        this.x = x;
        this.monitors = monitors;
        neverMapped = x.createHelperWindow();
    }

    /** One round trip, if no window has changed. Events that precede its reply tell whether any has. */
    synchronized Scene read() {
        Property list = x.property(x.root, Atom._NET_CLIENT_LIST_STACKING);
        Request.Pending focusQuery = x.request(Op.GET_INPUT_FOCUS).ask();
        boolean grabbed = isKeyboardGrabbed();
        int[] managed = list.numbers();
        int focus = focusQuery.get().u32(8);
        Basis now = new Basis(revisions.ofWindows(), IntBuffer.wrap(managed), focus, grabbed);
        if (!now.equals(basis)) {
            scene = query(managed, focus, grabbed);
            basis = now;
        }
        return scene;
    }

    private Scene query(int[] managed, int focus, boolean grabbed) {
        Request.Pending tree = x.request(Op.QUERY_TREE).u32(x.root).ask();

        Point origin = monitors.origin();
        List<Shown> stack = Stacking.shown(x, tree.get());
        int[] clients = clients(managed, stack);
        List<WindowQuery> queries = new ArrayList<>();
        for (int client : clients) {
            revisions.watch(client);
            queries.add(new WindowQuery(x, client));
        }
        int[] clientsAndFocus = Arrays.copyOf(clients, clients.length + 1);
        clientsAndFocus[clients.length] = focus;
        int[] topLevels = topLevelsOf(clientsAndFocus);
        Map<Integer, Integer> owners = new HashMap<>();
        for (int i = clients.length - 1; i >= 0; i--) {
            owners.put(topLevels[i], clients[i]);
        }
        int focusedTopLevel = topLevels[clients.length];
        List<Scene.Popup> popups = popups(stack, clients, owners, owners.getOrDefault(focusedTopLevel, 0), origin);
        Set<Long> seeThrough = popups.stream()
                .map(Scene.Popup::id)
                .filter(popup -> isSeeThrough(popup.intValue()))
                .collect(Collectors.toCollection(HashSet::new));
        // A menu or a lock screen that has grabbed the keyboard gets the keys, wherever the focus is.
        long focused = !popups.isEmpty() && grabbed
                ? grabber(popups, owners.getOrDefault(focusedTopLevel, 0))
                : owners.getOrDefault(focusedTopLevel, 0);
        List<Window> windows = new ArrayList<>();
        for (int i = 0; i < clients.length; i++) {
            Window window = queries.get(i).get(origin, clients[i] == focused);
            if (window != null) {
                windows.add(window);
            }
            if (queries.get(i).isSeeThrough()) {
                seeThrough.add((long) clients[i]);
            }
        }
        lastOwners = owners;
        return new Scene(windows, popups, seeThrough);
    }

    /** A menu's shadow is a part of its window. */
    private boolean isSeeThrough(int popup) {
        revisions.watch(popup);
        Opacity.Pending asked = new Opacity.Pending(x, popup);
        Reply size = x.request(Op.GET_GEOMETRY).u32(popup).ask().orNull();
        Opacity opacity = asked.get();
        return size == null || opacity.isSeeThrough(new Rect(0, 0, size.u16(16), size.u16(18)), size.u8(1));
    }

    /** The window that a frame or a popup stands for, or 0. */
    int ownerOf(int topLevel) {
        if (topLevel != XServer.NONE && !lastOwners.containsKey(topLevel)) {
            read();
        }
        return lastOwners.getOrDefault(topLevel, 0);
    }

    boolean hasWindowManager() {
        // The property outlives a window manager that died; the window that it names does not.
        int check = x.property(x.root, Atom._NET_SUPPORTING_WM_CHECK).number();
        return check != XServer.NONE
                && x.property(check, Atom._NET_SUPPORTING_WM_CHECK).number() == check;
    }

    /** The root's child that holds the window: its frame, under a window manager that draws one. */
    int topLevelOf(int window) {
        return topLevelsOf(new int[] {window})[0];
    }

    private int[] topLevelsOf(int[] windows) {
        int[] tops = windows.clone();
        BitSet climbing = new BitSet();
        climbing.set(0, tops.length);
        Request.Pending[] asked = new Request.Pending[tops.length];
        while (!climbing.isEmpty()) {
            for (int i = climbing.nextSetBit(0); i >= 0; i = climbing.nextSetBit(i + 1)) {
                asked[i] = x.request(Op.QUERY_TREE).u32(tops[i]).ask();
            }
            for (int i = climbing.nextSetBit(0); i >= 0; i = climbing.nextSetBit(i + 1)) {
                Reply reply = asked[i].orNull();
                int parent = reply == null ? XServer.NONE : reply.u32(12);
                if (parent == XServer.NONE || parent == x.root) {
                    climbing.clear(i);
                } else {
                    tops[i] = parent;
                }
            }
        }
        return tops;
    }

    /** Front to back. Without a window manager, the applications' windows are the root's own children. */
    private int[] clients(int[] managedBackToFront, List<Shown> stack) {
        if (!hasWindowManager()) {
            return stack.stream()
                    .filter(shown -> !shown.unmanaged())
                    .mapToInt(Shown::id)
                    .toArray();
        }
        int[] clients = new int[managedBackToFront.length];
        for (int i = 0; i < clients.length; i++) {
            clients[i] = managedBackToFront[clients.length - 1 - i];
        }
        return clients;
    }

    /** Also enters each popup in {@code owners}. */
    private List<Scene.Popup> popups(
            List<Shown> stack, int[] clients, Map<Integer, Integer> owners, int focusedClient, Point origin) {
        List<Scene.Popup> popups = new ArrayList<>();
        for (Shown shown : stack) {
            if (owners.containsKey(shown.id())) {
                break;
            }
            Reply geometry = shown.unmanaged()
                    ? x.request(Op.GET_GEOMETRY).u32(shown.id()).ask().orNull()
                    : null;
            Rect bounds = geometry == null ? Rect.EMPTY : geometry.rect(12);
            // Toolkits park helper windows off the screen, or keep them at one pixel.
            if (bounds.right() > 0 && bounds.bottom() > 0 && bounds.width() > 1 && bounds.height() > 1) {
                int owner = ownerOfPopup(shown.id(), clients, focusedClient);
                owners.put(shown.id(), owner);
                Window itself = owner == 0 ? new WindowQuery(x, shown.id()).get(origin, false) : null;
                popups.add(new Scene.Popup(shown.id(), owner, bounds.moved(-origin.x(), -origin.y()), itself));
            }
        }
        return popups;
    }

    private int ownerOfPopup(int popup, int[] clients, int focusedClient) {
        int declared = x.property(popup, Atom.WM_TRANSIENT_FOR).number();
        int[] candidates = Arrays.stream(clients)
                .filter(client -> x.sameClient(client, popup))
                .toArray();
        for (int preferred : new int[] {declared, focusedClient}) {
            if (Arrays.stream(candidates).anyMatch(candidate -> candidate == preferred)) {
                return preferred;
            }
        }
        return candidates.length == 0 ? 0 : candidates[0];
    }

    /** X does not say who grabs. A notification may lie above the focused window's own menu, so that one goes first. */
    private static long grabber(List<Scene.Popup> popups, int focusedClient) {
        return popups.stream().anyMatch(popup -> popup.owner() == focusedClient)
                ? focusedClient
                : popups.getFirst().owner();
    }

    /** A grab on an unmapped window always fails, and so disturbs nobody, but the reason tells of another's grab. */
    boolean isKeyboardGrabbed() {
        return x.request(Op.GRAB_KEYBOARD)
                        .u32(neverMapped, 0)
                        .u8(1, 1)
                        .ask()
                        .get()
                        .u8(1)
                == ALREADY_GRABBED;
    }
}
