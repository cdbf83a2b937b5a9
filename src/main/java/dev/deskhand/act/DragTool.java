package dev.deskhand.act;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deskhand.core.Point;
import dev.deskhand.desktop.Key;
import dev.deskhand.desktop.Pointer.Button;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Tool;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class DragTool extends Tool<DragTool.Input, ActionReport> {
    /** Toolkits begin a drag only after some motion, and drop only on a target that has had time to answer. */
    private static final int STEPS = 12;

    private static final Duration STEP_PAUSE = Duration.ofMillis(10);
    private static final Duration DROP_PAUSE = Duration.ofMillis(60);

    record Input(
            @JsonUnwrapped @Valid Aim aim,
            @NotNull Double toX,
            @NotNull Double toY,
            @Nullable Button button,

            @JsonPropertyDescription("Pause after pressing") @Min(0) @Max(10_000) @Nullable
            Integer holdMs,

            @Size(max = 4) @Nullable List<@NotNull String> holdKeys,
            @JsonPropertyDescription(Observe.HELP) @Nullable Observe observe) {}

    private final Targets targets;
    private final Hands hands;

    DragTool(Targets targets, Hands hands) {
        super(
                "drag",
                "/input/drag",
                Access.ACT,
                "Drag from x and y to to_x and to_y, which may lie in another window.");
        this.targets = targets;
        this.hands = hands;
    }

    @Override
    public Plan<ActionReport> plan(Input input, Call call) {
        List<Key> modifiers = KeyNames.modifiers(input.holdKeys());
        Target start = targets.findPoint(input.aim(), call);
        Point from = requireNonNull(start.point());
        Point to = targets.secondPoint(input.aim(), input.toX(), input.toY(), start, call);
        List<Window> touched = new ArrayList<>(start.windows());
        // The first window comes to the front, so a drop within its bounds stays in it.
        if (start.window() == null || !start.scene().reaches(start.window(), to)) {
            start.scene().windowAt(to).ifPresent(touched::add);
        }
        Hands.Gesture gesture = new Hands.Gesture("drag to screen " + to + ", starting", true, strokes -> {
            strokes.approach();
            strokes.withKeys(
                    modifiers,
                    () -> strokes.withButton(requireNonNullElse(input.button(), Button.LEFT), () -> {
                        strokes.pause(Duration.ofMillis(requireNonNullElse(input.holdMs(), 0)));
                        glide(strokes, from, to);
                    }));
        });
        return hands.plan(start, touched, gesture, input.observe(), call);
    }

    private static void glide(Strokes strokes, Point from, Point to) {
        for (int step = 1; step <= STEPS; step++) {
            strokes.pause(STEP_PAUSE);
            strokes.move(from.plus((to.x() - from.x()) * step / STEPS, (to.y() - from.y()) * step / STEPS));
        }
        strokes.pause(DROP_PAUSE);
    }
}
