package dev.deskhand.act;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Checked;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Tool;
import org.springframework.stereotype.Component;

@Component
final class MoveMouseTool extends Tool<MoveMouseTool.Input, ActionReport> {
    record Input(@JsonUnwrapped Aim aim, @JsonUnwrapped Manner manner) implements Checked {
        @Override
        public void check() {
            aim.checkPlace();
        }
    }

    private final Targets targets;
    private final Hands hands;

    MoveMouseTool(Targets targets, Hands hands) {
        super("move_mouse", "/input/move", Access.ACT, "Hover: move the pointer to a target.");
        this.targets = targets;
        this.hands = hands;
    }

    @Override
    public Plan<ActionReport> plan(Input input, Call call) {
        Gesture hover = new Gesture("hover", false, Strokes::approach, null);
        return hands.plan(targets.find(input.aim(), call), hover, input.manner(), call);
    }
}
