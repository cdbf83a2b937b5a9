package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.desktop.Windows;
import dev.deskhand.platform.linux.atspi.Atspi;
import java.time.Duration;
import java.util.List;

/** Windows, changed through the window manager as the EWMH specification has it. */
final class XWindows implements Windows, Atspi.Geometry {
    /** The source that tells a window manager to obey, and not to apply its rules against stolen focus. */
    private static final int FROM_PAGER = 2;

    private static final int ICONIC = 3;
    private static final int NORTH_WEST_GRAVITY = 1;
    private static final int POSITION_AND_SIZE = 0xF << 8;
    private static final int REVERT_TO_PARENT = 2;
    private static final int ALL_WORKSPACES = -1;
    private static final Duration ANSWER_LIMIT = Duration.ofMillis(200);
    private static final Duration SERVER_TICK = Duration.ofMillis(1);

    private final XServer x;
    private final SceneReader scenes;
    private final Monitors monitors;
    private final Pinger pinger;
    private final CoveredWindows covered;
    private final int probe;

    XWindows(XServer x, SceneReader scenes, Monitors monitors, Pinger pinger, CoveredWindows covered) {
        this.covered = covered;
        this.x = x;
        this.scenes = scenes;
        this.monitors = monitors;
        this.pinger = pinger;
        probe = x.createHelperWindow();
    }

    @Override
    public Scene scene() {
        return scenes.read();
    }

    @Override
    public long receiverAt(Point point) {
        Point origin = monitors.origin();
        // The server's own hit test, which knows of shaped and click-through windows.
        int topLevel = x.request(Op.TRANSLATE_COORDINATES)
                .u32(x.root, x.root)
                .u16(point.x() + origin.x(), point.y() + origin.y())
                .ask()
                .get()
                .u32(8);
        // The overlay's button steps aside before a click.
        return x.isOwn(topLevel) ? scene().windowAt(point).map(Window::id).orElse(0L) : scenes.ownerOf(topLevel);
    }

    @Override
    public boolean awaitInputTaken(Window window, Deadline deadline) {
        return pinger.await(window, deadline);
    }

    @Override
    public void awaitPendingWindows(Deadline deadline) {
        if (scenes.hasWindowManager()) {
            awaitManager(deadline);
        }
    }

    @Override
    public List<Rect> outlines(Window window) {
        Rect frame = scene().find(window.id()).orElse(window).bounds();
        return new Insets.Pending(x, (int) window.id()).get().outlines(frame);
    }

    @Override
    public void expose(Window window, Deadline deadline) {
        List<Rect> covers = scene().coveredParts(window);
        if (!window.minimized()
                && !covers.isEmpty()
                && outlines(window).stream()
                        .anyMatch(outline -> outline.without(covers).isEmpty())) {
            covered.redirect(window, deadline);
        }
    }

    @Override
    public void activate(Window window, Deadline deadline) {
        int id = (int) window.id();
        if (!scenes.hasWindowManager()) {
            x.place(id, onRoot(window.bounds()));
            x.request(Op.SET_INPUT_FOCUS, REVERT_TO_PARENT).u32(id, 0).send();
            return;
        }
        int[] workspace = x.property(id, Atom._NET_WM_DESKTOP).numbers();
        if (window.minimized() && workspace.length > 0 && workspace[0] != ALL_WORKSPACES) {
            tellManager(x.root, Atom._NET_CURRENT_DESKTOP, workspace[0]);
        }
        outlastOffersOfFocus(deadline);
        tellManager(id, Atom._NET_ACTIVE_WINDOW, FROM_PAGER);
    }

    /**
     * When a window goes, the window manager offers the keyboard to another, whose app may take it much later. The
     * server ignores that only if the focus has moved since, by a clock that counts milliseconds.
     */
    private void outlastOffersOfFocus(Deadline deadline) {
        // After one answer it has hidden what it was asked to; after two, it has heard that this lost the focus.
        awaitManager(deadline);
        awaitManager(deadline);
        deadline.sleep(SERVER_TICK);
    }

    /** The window manager answers in order, so its answer to any question shows that it has done all before it. */
    private void awaitManager(Deadline deadline) {
        if (x.includes(x.property(x.root, Atom._NET_SUPPORTED).numbers(), Atom._NET_REQUEST_FRAME_EXTENTS)) {
            x.request(Op.DELETE_PROPERTY)
                    .u32(probe, x.atom(Atom._NET_FRAME_EXTENTS))
                    .send();
            tellManager(probe, Atom._NET_REQUEST_FRAME_EXTENTS);
            deadline.until(() -> x.property(probe, Atom._NET_FRAME_EXTENTS).numbers().length > 0, ANSWER_LIMIT);
        }
    }

    @Override
    public void setBounds(Window window, Rect frame) {
        int id = (int) window.id();
        Rect client = new Insets.Pending(x, id).get().requestFor(onRoot(frame));
        if (scenes.hasWindowManager()) {
            int flags = NORTH_WEST_GRAVITY | POSITION_AND_SIZE | FROM_PAGER << 12;
            tellManager(
                    id, Atom._NET_MOVERESIZE_WINDOW, flags, client.x(), client.y(), client.width(), client.height());
        } else {
            x.place(id, client);
        }
    }

    @Override
    public void minimize(Window window) {
        requireManager("minimized");
        tellManager((int) window.id(), Atom.WM_CHANGE_STATE, ICONIC);
    }

    @Override
    public void setMaximized(Window window, boolean maximized) {
        requireManager("maximized");
        tellManager(
                (int) window.id(),
                Atom._NET_WM_STATE,
                maximized ? 1 : 0,
                x.atom(Atom._NET_WM_STATE_MAXIMIZED_HORZ),
                x.atom(Atom._NET_WM_STATE_MAXIMIZED_VERT),
                FROM_PAGER);
    }

    /** Sent to the application itself: a window manager would kill one that cannot be asked, with its unsaved work. */
    @Override
    public void close(Window window) {
        int id = (int) window.id();
        if (!x.includes(x.property(id, Atom.WM_PROTOCOLS).numbers(), Atom.WM_DELETE_WINDOW)) {
            throw ErrorCode.UNSUPPORTED.error(
                    "The window " + window.label() + " takes no request to close.",
                    "Use the app's own command to quit.");
        }
        x.sendMessage(id, 0, id, Atom.WM_PROTOCOLS, x.atom(Atom.WM_DELETE_WINDOW));
    }

    private Rect onRoot(Rect area) {
        Point origin = monitors.origin();
        return area.moved(origin.x(), origin.y());
    }

    private void requireManager(String state) {
        if (!scenes.hasWindowManager()) {
            throw ErrorCode.UNSUPPORTED.error(
                    "Without a window manager no window can be " + state + ".", "Move or resize it instead.");
        }
    }

    private void tellManager(int window, Atom type, int... data) {
        x.sendMessage(x.root, XServer.SUBSTRUCTURE_NOTIFY | XServer.SUBSTRUCTURE_REDIRECT, window, type, data);
    }
}
