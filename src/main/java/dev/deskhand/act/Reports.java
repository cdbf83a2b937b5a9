package dev.deskhand.act;

import dev.deskhand.capture.Attention;
import dev.deskhand.capture.Screenshots;
import dev.deskhand.capture.Subjects;
import dev.deskhand.capture.WindowEntry;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Display;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.Call;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds the reply to an action. */
@Component
final class Reports {
    private final Desktop desktop;
    private final Subjects subjects;
    private final Screenshots screenshots;

    Reports(Desktop desktop, Subjects subjects, Screenshots screenshots) {
        this.desktop = desktop;
        this.subjects = subjects;
        this.screenshots = screenshots;
    }

    /** @param done what was done, as a sentence without its full stop */
    ActionReport of(
            String done, Effect effect, Target target, List<String> changes, @Nullable Observe observe, Call call) {
        Scene after = desktop.windows().scene();
        Window window = target.window() == null
                ? null
                : after.find(target.window().id()).orElse(null);
        StringJoiner text =
                new StringJoiner("\n").add(done + (effect == Effect.NO_CHANGE ? "; nothing was seen to change." : "."));
        changes.forEach(text::add);
        Screenshots.Shot shot = observe == Observe.SCREENSHOT || observe == Observe.FULL ? picture(after, call) : null;
        if (shot != null) {
            text.add(shot.text());
        }
        return new ActionReport(
                text.toString(),
                effect,
                "foreground",
                window == null ? null : WindowEntry.of(window),
                target.point(),
                target.scene().focused().map(Window::id).orElse(null),
                after.focused().map(Window::id).orElse(null),
                changes,
                shot == null ? null : shot.observation(),
                shot == null ? List.of() : shot.images());
    }

    private Screenshots.Shot picture(Scene scene, Call call) {
        Rect whole = Display.boundingBox(desktop.screen().displays());
        return screenshots.take(
                Attention.of(call)
                        .latestWindow(scene)
                        .filter(window -> !window.minimized() && window.bounds().overlaps(whole))
                        .map(window -> subjects.window(scene, window))
                        .orElseGet(subjects::mainDisplay),
                call);
    }
}
