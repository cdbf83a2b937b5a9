package dev.deskhand.act;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Key;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Tool;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class TypeTextTool extends Tool<TypeTextTool.Input, ActionReport> {
    record Input(
            @NotNull @Size(max = 100_000) String text,

            @JsonPropertyDescription("Press Enter afterwards") @Nullable
            Boolean submit,

            @JsonUnwrapped @Valid Aim aim,
            @JsonPropertyDescription(Observe.HELP) @Nullable Observe observe) {}

    private final Targets targets;
    private final Hands hands;

    TypeTextTool(Targets targets, Hands hands) {
        super(
                "type_text",
                "/input/type",
                Access.ACT,
                "Type any Unicode text, literally, at the window's caret. With x and y, click there first.");
        this.targets = targets;
        this.hands = hands;
    }

    @Override
    public Plan<ActionReport> plan(Input input, Call call) {
        boolean submit = Boolean.TRUE.equals(input.submit());
        List<Key> keys = KeyNames.typing(input.text());
        String summary = "type " + Text.count(keys.size(), "character") + (submit ? " and Enter" : "");
        if (submit) {
            keys.add(Key.Named.ENTER);
        }
        Hands.Gesture gesture = new Hands.Gesture(summary, true, strokes -> {
            strokes.clickIfAimed();
            strokes.type(keys);
        });
        return hands.plan(targets.findWindow(input.aim(), call), gesture, input.observe(), call);
    }
}
