package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Key;
import dev.deskhand.desktop.Keyboard;
import dev.deskhand.desktop.Pointer;
import dev.deskhand.desktop.Screen;
import dev.deskhand.desktop.Windows;

/** The primitives of one connection to an X server. When that is lost, so is the session. */
public final class XSession implements AutoCloseable {
    private final XServer x;
    private final ImageReader images;
    private final SceneReader scenes;
    private final XScreen screen;
    private final XWindows windows;
    private final XPointer pointer;
    private final XKeyboard keyboard;

    private XSession(XServer x) {
        this.x = x;
        Monitors monitors = new Monitors(x);
        Pinger pinger = new Pinger(x);
        images = new ImageReader(x);
        scenes = new SceneReader(x, monitors);
        screen = new XScreen(x, monitors, images, new CoveredWindows(x, scenes, pinger, images, monitors));
        windows = new XWindows(x, scenes, monitors, pinger);
        pointer = new XPointer(x, monitors);
        keyboard = new XKeyboard(x, pinger);
    }

    /** Blocks for as long as a frozen server does. */
    public static XSession open(XDisplay display) {
        try {
            Keysyms.of(Key.Named.ENTER);
            return recovered(new XServer(display));
        } catch (LinkageError e) {
            throw ErrorCode.UNSUPPORTED.error(
                    "A system library is missing: " + Text.line(Text.cut(String.valueOf(e.getMessage()), 200)),
                    "Install libxcb1 and libxkbcommon0, as ops/run does, and restart Deskhand.");
        }
    }

    private static XSession recovered(XServer x) {
        try {
            if (x.has(Extension.XWAYLAND)) {
                throw waylandRefusal();
            }
            XSession session = new XSession(x);
            session.keyboard.recover();
            session.pointer.releaseAll();
            x.sync();
            return session;
        } catch (DeskhandException e) {
            x.close();
            throw e;
        }
    }

    public static DeskhandException waylandRefusal() {
        return ErrorCode.UNSUPPORTED.error(
                "This is a Wayland session, which Deskhand can neither see nor drive.",
                "Start Deskhand with --deskhand.desktop=private to give the agent a desktop of its own, or log in to"
                        + " an X11 session.");
    }

    public Screen screen() {
        return screen;
    }

    public Windows windows() {
        return windows;
    }

    public Pointer pointer() {
        return pointer;
    }

    public Keyboard keyboard() {
        return keyboard;
    }

    public boolean isLost() {
        return x.isLost();
    }

    public boolean hasWindowManager() {
        return scenes.hasWindowManager();
    }

    /** Whether windows can have an input shape, which came with SHAPE 1.1 and is what lets clicks through. */
    public boolean canShowClickThroughWindows() {
        Reply version = x.request(Op.SHAPE_QUERY_VERSION).ask().get();
        return version.u16(8) > 1 || version.u16(10) >= 1;
    }

    public void paintBackdrop(int colour) {
        x.request(Op.CHANGE_WINDOW_ATTRIBUTES)
                .u32(x.root, XServer.CW_BACK_PIXEL, colour)
                .send();
        x.request(Op.CLEAR_AREA).u32(x.root).u16(0, 0, 0, 0).send();
        x.sync();
    }

    @Override
    public void close() {
        x.close();
        images.close();
    }
}
