package dev.deskhand.act;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Tool;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class MoveMouseTool extends Tool<MoveMouseTool.Input, ActionReport> {
    record Input(
            @JsonUnwrapped @Valid Aim aim,
            @JsonPropertyDescription(Observe.HELP) @Nullable Observe observe) {}

    private final Targets targets;
    private final Hands hands;

    MoveMouseTool(Targets targets, Hands hands) {
        super("move_mouse", "/input/move", Access.ACT, "Hover: move the pointer to a target.");
        this.targets = targets;
        this.hands = hands;
    }

    @Override
    public Plan<ActionReport> plan(Input input, Call call) {
        Hands.Gesture hover = new Hands.Gesture("hover", false, Strokes::approach);
        return hands.plan(targets.findPoint(input.aim(), call), hover, input.observe(), call);
    }
}
