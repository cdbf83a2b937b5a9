package dev.deskhand.act;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Key;
import dev.deskhand.desktop.Pointer.Button;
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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class ClickTool extends Tool<ClickTool.Input, ActionReport> {
    record Input(
            @JsonUnwrapped @Valid Aim aim,
            @Nullable Button button,
            @Min(1) @Max(3) @Nullable Integer clickCount,
            @Min(0) @Max(10_000) @Nullable Integer pressMs,
            @Size(max = 4) @Nullable List<@NotNull String> holdKeys,
            @JsonPropertyDescription(Observe.HELP) @Nullable Observe observe) {}

    private final Targets targets;
    private final Hands hands;

    ClickTool(Targets targets, Hands hands) {
        super(
                "click",
                "/input/click",
                Access.ACT,
                "Click at x and y, pixels of the latest image. The window is brought forward if needed.");
        this.targets = targets;
        this.hands = hands;
    }

    @Override
    public Plan<ActionReport> plan(Input input, Call call) {
        Button button = requireNonNullElse(input.button(), Button.LEFT);
        int count = requireNonNullElse(input.clickCount(), 1);
        Duration press = Duration.ofMillis(requireNonNullElse(input.pressMs(), 0));
        List<Key> modifiers = KeyNames.modifiers(input.holdKeys());
        String summary = List.of("", "double ", "triple ").get(count - 1)
                + (button == Button.LEFT ? "" : Text.wireName(button) + " ") + "click";
        Hands.Gesture gesture = new Hands.Gesture(summary, true, strokes -> {
            strokes.approach();
            strokes.withKeys(modifiers, () -> {
                for (int i = 0; i < count; i++) {
                    strokes.click(button, press);
                }
            });
        });
        return hands.plan(targets.findPoint(input.aim(), call), gesture, input.observe(), call);
    }
}
