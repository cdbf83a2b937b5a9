package dev.deskhand.act;

import dev.deskhand.capture.Camera;
import dev.deskhand.capture.Subject;
import dev.deskhand.core.Deadline;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Display;
import dev.deskhand.desktop.RepaintWatch;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.imaging.Change;
import dev.deskhand.imaging.Raster;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches a window from just before an action until it has settled, and tells what changed. */
final class Aftermath implements AutoCloseable {
    /** An application that has taken its input paints within a frame or two, if it is going to. */
    private static final Duration FIRST_PAINT = Duration.ofMillis(80);

    private static final Duration QUIET = Duration.ofMillis(35);
    /** A spinner or a video never settles. */
    private static final Duration SETTLE_LIMIT = Duration.ofMillis(500);

    /** GTK shows a button as pressed for 250 ms before it acts on Enter, and nothing tells that it is going to. */
    private static final Duration BUTTON_FLASH = Duration.ofMillis(350);

    private static final Duration POLL = Duration.ofMillis(4);

    private final Desktop desktop;
    private final Camera camera;
    private final Deadline deadline;
    private final Subject watched;
    private final RepaintWatch repaints;
    private final Raster picture;

    Aftermath(Desktop desktop, Camera camera, @Nullable Window window, Deadline deadline) {
        this.desktop = desktop;
        this.camera = camera;
        this.deadline = deadline;
        Rect whole = Display.boundingBox(desktop.screen().displays());
        Rect area = window == null ? whole : window.bounds().intersection(whole);
        watched = new Subject(area.hasArea() ? area : whole, desktop.windows().scene(), null, "", List.of());
        picture = camera.shoot(watched, false, deadline);
        repaints = desktop.screen().watch();
    }

    /** @param confirmsDialog whether a key has just pressed one of a dialog's buttons */
    List<String> settle(boolean confirmsDialog) {
        if (confirmsDialog) {
            deadline.until(() -> !desktop.windows().scene().equals(watched.scene()), BUTTON_FLASH);
        }
        Scene scene = watched.scene();
        Raster latest = picture;
        long end = System.nanoTime() + SETTLE_LIMIT.toNanos();
        long quietUntil = System.nanoTime() + FIRST_PAINT.toNanos();
        for (long left; (left = Math.min(end, quietUntil) - System.nanoTime()) > 0; deadline.sleep(POLL)) {
            repaints.await(Duration.ofNanos(left), deadline);
            Scene sceneNow = desktop.windows().scene();
            Raster now = camera.shoot(watched, false, deadline);
            if (!sceneNow.equals(scene) || Change.between(latest, now).isNoticeable()) {
                quietUntil = System.nanoTime() + QUIET.toNanos();
            }
            scene = sceneNow;
            latest = now;
        }
        List<String> changes = SceneChanges.between(watched.scene(), scene);
        Change pixels = Change.between(picture, latest);
        if (changes.isEmpty() && pixels.isNoticeable()) {
            Rect area = watched.area();
            changes.add("pixels changed in region "
                    + pixels.box()
                            .scaled((double) area.width() / picture.width())
                            .moved(area.x(), area.y()));
        }
        return changes;
    }

    @Override
    public void close() {
        repaints.close();
    }
}
