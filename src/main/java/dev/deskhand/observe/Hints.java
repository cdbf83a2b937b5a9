package dev.deskhand.observe;

import dev.deskhand.capture.Camera;
import dev.deskhand.capture.Subject;
import dev.deskhand.capture.Subjects;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.Scene;
import dev.deskhand.guard.Call;
import dev.deskhand.imaging.Raster;
import dev.deskhand.tree.Line;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** What a model without eyes can be told about how elements look. */
@Component
final class Hints {
    private static final int SAMPLES_PER_SIDE = 12;

    private final Camera camera;
    private final Subjects subjects;

    Hints(Camera camera, Subjects subjects) {
        this.camera = camera;
        this.subjects = subjects;
    }

    /** The end of each element's line. */
    Function<Element, String> of(
            Reading reading, List<Line> lines, Scene scene, boolean rects, boolean colours, Call call) {
        Map<String, String> byId = new HashMap<>();
        if (rects || colours) {
            Subject subject = subjects.window(scene, reading.window());
            Raster picture = colours ? camera.shoot(subject, false, call.deadline()) : null;
            reading.boundsOf(lines)
                    .forEach((id, place) -> byId.put(
                            id,
                            (rects ? " @" + place : "")
                                    + (picture == null ? "" : mainColour(picture, subject.toPixels(place, picture)))));
        }
        return element -> byId.getOrDefault(element.id(), "");
    }

    private static String mainColour(Raster picture, Rect box) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; box.hasArea() && i < SAMPLES_PER_SIDE * SAMPLES_PER_SIDE; i++) {
            int x = box.x() + (2 * (i % SAMPLES_PER_SIDE) + 1) * box.width() / (2 * SAMPLES_PER_SIDE);
            int y = box.y() + (2 * (i / SAMPLES_PER_SIDE) + 1) * box.height() / (2 * SAMPLES_PER_SIDE);
            counts.merge(picture.rgb(x, y), 1, Integer::sum);
        }
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest ->
                        " #" + HexFormat.of().toHexDigits(commonest.getKey()).substring(2))
                .orElse("");
    }
}
