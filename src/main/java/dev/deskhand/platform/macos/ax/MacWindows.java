package dev.deskhand.platform.macos.ax;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Lru;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Display;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.desktop.Windows;
import dev.deskhand.platform.macos.api.CfScope;
import dev.deskhand.platform.macos.api.Frameworks;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Windows. Listing them takes either permission; changing one takes Accessibility. */
public final class MacWindows implements Windows, AutoCloseable {
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(5);
    /** The window server takes a moment to pass an event on, and a question could overtake it. */
    private static final Duration DELIVERY = Duration.ofMillis(15);

    private static final int REMEMBERED = 100;

    /** What windows need from the rest of the desktop. */
    public interface Surroundings {
        List<Display> displays();

        /** 0 while there is no overlay. */
        int overlayPid();

        /** Fails unless one of the two permissions gives the windows' titles. */
        void requireTitles();

        void requireAccessibility();
    }

    /** macOS has no maximised state, only a frame that fills the display. */
    private record Zoom(Rect before, Rect after) {}

    private final Frameworks mac;
    private final Surroundings around;
    private final Census census;
    private final Map<Long, Zoom> zooms = Collections.synchronizedMap(new Lru<>(REMEMBERED));

    public MacWindows(Frameworks mac, Surroundings around) {
        this.mac = mac;
        this.around = around;
        census = new Census(mac);
    }

    @Override
    public Scene scene() {
        return sceneOf(surfaces());
    }

    /** Only a hit test knows which surfaces let clicks through. */
    @Override
    public long receiverAt(Point point) {
        List<Surface> surfaces = surfaces();
        Scene scene = sceneOf(surfaces);
        int pid = pidAt(point);
        Optional<Window> drawn = scene.windowAt(point);
        if (drawn.filter(window -> window.pid() == pid && window.furniture()).isPresent()) {
            return drawn.orElseThrow().id();
        }
        return surfaces.stream()
                .filter(surface -> surface.pid() == pid && surface.bounds().contains(point))
                .findFirst()
                .map(hit -> receiverThrough(hit, scene, point))
                .or(() -> drawn.map(Window::id))
                .orElse(0L);
    }

    /** An application answers on the thread that takes its input. */
    @Override
    public boolean awaitInputTaken(Window window, Deadline deadline) {
        deadline.sleep(DELIVERY);
        return deadline.until(() -> answers(window.pid()), ANSWER_LIMIT);
    }

    /** There is no window manager to wait for: a window is in the list once its application has shown it. */
    @Override
    public void awaitPendingWindows(Deadline deadline) {
        deadline.check();
    }

    @Override
    public void activate(Window window, Deadline deadline) {
        around.requireAccessibility();
        ask(window, scope -> {
            Node app = Node.application(scope, window.pid());
            Optional<Node> node = AppWindows.nodeOf(window, scope);
            if (window.minimized()) {
                app.set(Attribute.AXHidden, false);
                node.ifPresent(own -> own.set(Attribute.AXMinimized, false));
            }
            node.ifPresent(own -> {
                own.set(Attribute.AXMain, true);
                own.perform(Action.AXRaise);
            });
            app.set(Attribute.AXFrontmost, true);
        });
    }

    @Override
    public void setBounds(Window window, Rect frame) {
        change(window, node -> place(node, frame));
    }

    @Override
    public void minimize(Window window) {
        change(window, node -> node.set(Attribute.AXMinimized, true));
    }

    /** Not by the green button, which would move the window to a Space of its own. */
    @Override
    public void setMaximized(Window window, boolean maximized) {
        change(window, node -> {
            Zoom zoom = zooms.remove(window.id());
            if (maximized) {
                place(node, roomAround(window));
                zooms.put(window.id(), new Zoom(window.bounds(), node.frame()));
            } else if (zoom != null) {
                place(node, zoom.before());
            }
        });
    }

    @Override
    public void close(Window window) {
        change(
                window,
                node -> node.node(Attribute.AXCloseButton)
                        .orElseThrow(() -> ErrorCode.UNSUPPORTED.error(
                                window.label() + " has no close button.", "Click one of its own buttons."))
                        .perform(Action.AXPress));
    }

    @Override
    public void close() {
        census.close();
    }

    static DeskhandException hung(Window window) {
        return ErrorCode.TIMEOUT.error(
                window.label() + " does not answer.", "Wait until the app responds, or take a screenshot.");
    }

    static DeskhandException unlisted(Window window) {
        return ErrorCode.UNSUPPORTED.error(
                "The app of " + window.label() + " does not describe it to Accessibility.",
                "Take a screenshot, and use x and y.");
    }

    /** A popup of no window counts as none, unless the app rules would then judge another in its place. */
    private static long receiverThrough(Surface hit, Scene scene, Point point) {
        if (scene.strayAt(point).filter(stray -> stray.id() == hit.id()).isPresent()) {
            return 0;
        }
        return scene.popups().stream()
                .filter(popup -> popup.id() == hit.id() && popup.owner() != 0)
                .map(Scene.Popup::owner)
                .findFirst()
                .orElse(hit.id());
    }

    private List<Surface> surfaces() {
        around.requireTitles();
        int overlay = around.overlayPid();
        return Surface.onScreen(mac).stream()
                .filter(surface -> overlay == 0 || surface.pid() != overlay)
                .toList();
    }

    private Scene sceneOf(List<Surface> surfaces) {
        Map<Integer, AppProcess> programs = new HashMap<>();
        return new SceneBuilder(
                        surfaces,
                        new Trust(mac).isGranted() ? census.take(surfaces) : new Census.Result(Map.of(), 0),
                        around.displays(),
                        pid -> programs.computeIfAbsent(pid, _ -> AppProcess.of(mac, pid)),
                        (id, bounds) -> Optional.ofNullable(zooms.get(id))
                                .filter(zoom -> zoom.after().equals(bounds))
                                .isPresent())
                .build();
    }

    private int pidAt(Point point) {
        try (CfScope scope = mac.scope()) {
            return Node.system(scope).at(point).map(Node::pid).orElse(-1);
        } catch (Node.Silence hung) {
            return -1;
        }
    }

    private boolean answers(int pid) {
        try (CfScope scope = mac.scope()) {
            Node.application(scope, pid).get(Attribute.AXRole);
            return true;
        } catch (Node.Silence hung) {
            return false;
        }
    }

    /** The window's display, below its menu bar. */
    private Rect roomAround(Window window) {
        List<Display> displays = around.displays();
        Rect display = displays.stream()
                .map(Display::bounds)
                .filter(bounds -> bounds.contains(window.bounds().centre()))
                .findFirst()
                .orElse(displays.getFirst().bounds());
        int top = Surface.onScreen(mac).stream()
                .filter(bar -> bar.isMenuBar() && bar.bounds().origin().equals(display.origin()))
                .mapToInt(bar -> bar.bounds().bottom())
                .findFirst()
                .orElse(display.y());
        return Rect.ofEdges(display.x(), top, display.right(), display.bottom());
    }

    /** With the switch that wakes Chromium on, an app animates each change, and the next one cuts it short. */
    private static void place(Node window, Rect frame) {
        Node app = Node.application(window.scope(), window.pid());
        boolean animates = app.get(Attribute.AXEnhancedUserInterface).isTrue();
        try {
            if (animates) {
                app.set(Attribute.AXEnhancedUserInterface, false);
            }
            // macOS keeps a window within the display that it is on, so a size may be granted only after the move.
            window.resize(frame.width(), frame.height());
            window.moveTo(frame.origin());
            window.resize(frame.width(), frame.height());
        } finally {
            if (animates) {
                app.set(Attribute.AXEnhancedUserInterface, true);
            }
        }
    }

    private void change(Window window, Consumer<Node> change) {
        around.requireAccessibility();
        ask(window, scope -> change.accept(AppWindows.nodeOf(window, scope).orElseThrow(() -> unlisted(window))));
    }

    private void ask(Window window, Consumer<CfScope> request) {
        try (CfScope scope = mac.scope()) {
            request.accept(scope);
        } catch (Node.Silence silence) {
            throw hung(window);
        }
    }
}
