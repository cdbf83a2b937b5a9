package dev.deskhand.act;

import dev.deskhand.capture.Attention;
import dev.deskhand.capture.Camera;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.Call;
import dev.deskhand.guard.Intent;
import dev.deskhand.tool.Plan;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The course that all input takes: bring the target forward, verify, send, wait, report. */
@Component
final class Hands {
    private final Desktop desktop;
    private final Camera camera;
    private final Focus focus;
    private final Reports reports;

    /** @param summary what it does, to follow "may it" and precede its target: "click", "type 12 characters" */
    record Gesture(String summary, boolean needsFocus, Consumer<Strokes> perform) {}

    Hands(Desktop desktop, Camera camera, Focus focus, Reports reports) {
        this.desktop = desktop;
        this.camera = camera;
        this.focus = focus;
        this.reports = reports;
    }

    Plan<ActionReport> plan(Target target, Gesture gesture, @Nullable Observe observe, Call call) {
        return plan(target, target.windows(), gesture, observe, call);
    }

    /** @param touched every window that gets input */
    Plan<ActionReport> plan(
            Target target, List<Window> touched, Gesture gesture, @Nullable Observe observe, Call call) {
        return new Plan<>(
                new Intent.Operate(touched, gesture.summary()),
                () -> run(target, gesture, observe, call),
                () -> rehearse(target, call));
    }

    /** The checks and the report that surround input, without the input. */
    private ActionReport rehearse(Target target, Call call) {
        desktop.keyboard().modifiersDown();
        desktop.windows().receiverAt(desktop.pointer().position());
        return reports.of(
                "Nothing was sent to " + target.label(), Effect.NO_CHANGE, target, List.of(), Observe.NONE, call);
    }

    private ActionReport run(Target target, Gesture gesture, @Nullable Observe observe, Call call) {
        focus.prepare(target, gesture.needsFocus(), call);
        Window window = target.window();
        Strokes strokes = new Strokes(desktop, focus, target, call.deadline());
        String done = "Sent: " + gesture.summary() + (target.point() == null ? " to " : " at ") + target.label();
        try (Aftermath aftermath =
                observe == Observe.NONE ? null : new Aftermath(desktop, camera, window, call.deadline())) {
            if (window != null) {
                Attention.of(call).acted(window);
            }
            gesture.perform().accept(strokes);
            if (aftermath == null) {
                return reports.of(done, Effect.SENT, target, List.of(), observe, call);
            }
            if (window != null && !desktop.windows().awaitInputTaken(window, call.deadline())) {
                throw Strokes.hung(window);
            }
            List<String> changes = aftermath.settle(window != null && window.owner() != 0 && strokes.endedWithEnter());
            return reports.of(done, changes.isEmpty() ? Effect.NO_CHANGE : Effect.SENT, target, changes, observe, call);
        } catch (DeskhandException e) {
            throw strokes.explain(e);
        }
    }
}
