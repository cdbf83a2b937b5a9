package dev.deskhand.act;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.State;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Checked;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Tool;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class SecondaryActionTool extends Tool<SecondaryActionTool.Input, ActionReport> {
    record Input(
            @NotNull @Size(min = 1, max = 100) String action,
            @JsonUnwrapped ElementAim element,
            @Nullable Observe observe)
            implements Checked {
        @Override
        public void check() {
            element.aim().checkPlace();
        }
    }

    private final Targets targets;
    private final Hands hands;

    SecondaryActionTool(Targets targets, Hands hands) {
        super("perform_secondary_action", "/input/action", Access.ACT, """
                Run an element's accessibility action: expand, collapse, scroll_into_view, or one that get_window_state
                lists for its ref.""");
        this.targets = targets;
        this.hands = hands;
    }

    @Override
    public Plan<ActionReport> plan(Input input, Call call) {
        Target target = targets.findElement(input.element().aim(), call);
        Target.Handle handle = requireNonNull(target.handle());
        Gesture gesture =
                new Gesture("run the action " + Text.quote(input.action()), true, null, way(input.action(), handle));
        return hands.plan(target, gesture, new Manner(input.observe(), null), call);
    }

    private static Predicate<Strokes> way(String action, Target.Handle handle) {
        String wanted = plain(action);
        if (wanted.equals("scrollintoview")) {
            return strokes -> strokes.attempt(() -> {
                handle.elements().scrollIntoView(handle.id());
                return true;
            });
        }
        List<String> offered = handle.elements().actions(handle.id());
        List<String> names = offered.stream().map(SecondaryActionTool::plain).toList();
        int index = names.indexOf(wanted);
        boolean expands = wanted.equals("expand");
        Element element = handle.element();
        if (index < 0
                && (expands || wanted.equals("collapse"))
                && (element.is(State.EXPANDED) || element.is(State.COLLAPSED))) {
            if (element.is(State.EXPANDED) == expands) {
                return strokes -> strokes.evidence.confirm();
            }
            // Toolkits have one action for both, which is otherwise the default one.
            index = names.isEmpty() ? -1 : Math.max(0, names.indexOf("expandorcontract"));
        }
        if (index < 0) {
            throw ErrorCode.NOT_FOUND.error(
                    handle.label() + " has no action " + Text.quote(action) + ".",
                    "It has "
                            + Stream.concat(offered.stream(), Stream.of("scroll_into_view"))
                                    .collect(Collectors.joining(", "))
                            + ".");
        }
        int chosen = index;
        return strokes -> strokes.attempt(() -> handle.elements().perform(handle.id(), chosen));
    }

    private static String plain(String name) {
        return Text.lower(name).replaceAll("[ _-]", "");
    }
}
