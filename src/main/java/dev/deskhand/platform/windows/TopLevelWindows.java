package dev.deskhand.platform.windows;

import static dev.deskhand.platform.windows.api.Win32.*;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.desktop.Windows;
import dev.deskhand.platform.windows.api.Hwnd;
import dev.deskhand.platform.windows.api.Privileges;
import dev.deskhand.platform.windows.api.User32;
import java.time.Duration;

/** Windows. Requests are posted, so that one that hangs holds nothing up. */
final class TopLevelWindows implements Windows {
    private static final Duration HUNG_LIMIT = Duration.ofSeconds(3);
    /** The wait for an answer cannot be cancelled, and is made in pieces this long. */
    private static final Duration PING = Duration.ofMillis(25);

    private static final Duration DRAIN_LIMIT = Duration.ofMillis(250);
    private static final int[] ONE_PIXEL = {0, 0, 1, 1};

    private final SceneReader scenes = new SceneReader();

    @Override
    public Scene scene() {
        return scenes.read();
    }

    @Override
    public long receiverAt(Point point) {
        Hwnd under = Hwnd.at(point);
        long hit = under.handle();
        Scene scene = scene();
        if (under.className().equals(OwnWindow.CLASS)) {
            return scene.windowAt(point).map(Window::id).orElse(0L);
        }
        if (scene.find(hit).isPresent()) {
            return hit;
        }
        for (Scene.Popup popup : scene.popups()) {
            if (popup.id() == hit) {
                return popup.owner();
            }
        }
        // What is neither a window nor the bare desktop is still in the way.
        return hit == User32.GetDesktopWindow() ? 0 : hit;
    }

    /**
     * A sent message overtakes queued input, so an answer shows only that the app is alive. WM_PAINT comes after all
     * input: once a pixel that was marked has been repainted, the queue has been emptied.
     */
    @Override
    public boolean awaitInputTaken(Window window, Deadline deadline) {
        Hwnd receiver = Owners.contentOf(new Hwnd(window.id())).focus();
        User32.InvalidateRect(receiver.handle(), ONE_PIXEL, false);
        if (!deadline.until(() -> receiver.answers(PING), HUNG_LIMIT)) {
            return false;
        }
        deadline.until(() -> !User32.GetUpdateRect(receiver.handle(), new int[4], false), DRAIN_LIMIT);
        return deadline.until(() -> receiver.answers(PING), HUNG_LIMIT);
    }

    @Override
    public void awaitPendingWindows(Deadline deadline) {
        // There is no window manager to wait for: an application shows its windows itself.
    }

    @Override
    public void activate(Window window, Deadline deadline) {
        Hwnd handle = reachable(window);
        if (User32.IsIconic(window.id())) {
            User32.ShowWindowAsync(window.id(), SW_RESTORE);
        }
        if (!Foreground.take(handle)) {
            // Nothing lifts the lock while an administrator's window is in front.
            Privileges.requireReachable(Hwnd.foreground());
        }
        User32.SetWindowPos(
                window.id(), HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE | SWP_ASYNCWINDOWPOS);
    }

    @Override
    public void setBounds(Window window, Rect frame) {
        Hwnd handle = reachable(window);
        if (User32.IsIconic(window.id())) {
            // Only its icon would move, and it would come back where it was.
            throw ErrorCode.UNSUPPORTED.error(
                    window.label() + " is minimized, and cannot be moved or resized.", "Restore it first.");
        }
        Rect outer = handle.bounds();
        Rect visible = handle.visibleFrame();
        User32.SetWindowPos(
                window.id(),
                0,
                frame.x() + outer.x() - visible.x(),
                frame.y() + outer.y() - visible.y(),
                frame.width() + outer.width() - visible.width(),
                frame.height() + outer.height() - visible.height(),
                SWP_NOZORDER | SWP_NOACTIVATE | SWP_ASYNCWINDOWPOS);
    }

    @Override
    public void minimize(Window window) {
        command(window, SC_MINIMIZE);
    }

    @Override
    public void setMaximized(Window window, boolean maximized) {
        command(window, maximized ? SC_MAXIMIZE : SC_RESTORE);
    }

    @Override
    public void close(Window window) {
        command(window, SC_CLOSE);
    }

    /** As the title bar's buttons do, which a window behind a modal dialog does not take, and the taskbar does not have. */
    private static void command(Window window, int command) {
        Hwnd handle = reachable(window);
        if (handle.isEnabled() && !window.furniture()) {
            handle.post(WM_SYSCOMMAND, command, 0);
        }
    }

    private static Hwnd reachable(Window window) {
        Hwnd handle = new Hwnd(window.id());
        Privileges.requireReachable(handle);
        return handle;
    }
}
