package dev.deskhand.act;

import dev.deskhand.capture.Camera;
import dev.deskhand.capture.Observation;
import dev.deskhand.capture.RecentPixels;
import dev.deskhand.capture.Subject;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.Call;
import dev.deskhand.imaging.Change;
import dev.deskhand.imaging.Likeness;
import dev.deskhand.imaging.Raster;
import dev.deskhand.settings.Setting;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Whether the pixels that a point was picked from are still there. */
@Component
final class Freshness {
    private static final int RADIUS = 32;

    private final Camera camera;
    private final RecentPixels recent;

    Freshness(Camera camera, RecentPixels recent) {
        this.recent = recent;
        this.camera = camera;
    }

    /** A batch is checked before its first step only: its own steps are meant to change the picture. */
    void require(Observation image, Point point, Target target, Call call) {
        if (call.step() > 1) {
            return;
        }
        int maxAgeMs = call.settings().get(Setting.MAX_OBSERVATION_AGE_MS);
        if (maxAgeMs > 0 && image.takenAt().plusMillis(maxAgeMs).isBefore(Instant.now())) {
            throw stale(image.id() + " is older than " + maxAgeMs + " ms");
        }
        Raster then = recent.of(image).orElseThrow(() -> stale("Too many images have been taken since " + image.id()));
        Subject old = image.subject();
        Window pictured = old.window() == null
                ? null
                : target.scene().find(old.window().id()).orElse(null);
        Subject subject = new Subject(old.area(), target.scene(), pictured, old.description(), List.of());
        Raster now = camera.shoot(subject, image.withCursor(), call.deadline());
        if (call.settings().get(Setting.EXACT_PIXELS)
                && target.window() != null
                && !Change.isSame(then, now, subject.toPixels(target.window().bounds(), now))) {
            throw stale("The window's pixels differ from those of " + image.id());
        }
        if (!Likeness.holds(
                then,
                now,
                subject.toPixels(new Rect(point.x() - RADIUS, point.y() - RADIUS, 2 * RADIUS, 2 * RADIUS), now))) {
            throw stale("Something else is at that point than in " + image.id());
        }
    }

    private static DeskhandException stale(String reason) {
        return ErrorCode.STALE.error(reason + ". Nothing was sent.", "Look again.");
    }
}
