package dev.deskhand.tool;

import dev.deskhand.core.Conversation;
import dev.deskhand.core.Deadline;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.guard.Guard;
import dev.deskhand.guard.Intent;
import dev.deskhand.settings.Setting;
import dev.deskhand.settings.Settings;
import dev.deskhand.settings.Values;
import java.time.Duration;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The one way to a tool, for every door and for the steps of a batch: validate, guard, run. */
@Component
public final class Dispatcher {
    /** A tool with arguments that have been validated. */
    public record Bound<I extends Record>(Tool<I, ?> tool, I input) {
        public Access access() {
            return tool.accessFor(input);
        }

        Plan<?> plan(Call call) {
            return tool.plan(input, call);
        }
    }

    private final Guard guard;
    private final Settings settings;

    Dispatcher(Guard guard, Settings settings) {
        this.guard = guard;
        this.settings = settings;
    }

    public <I extends Record> Bound<I> bind(Tool<I, ?> tool, JsonNode arguments) {
        I input = Arguments.bind(arguments, tool.inputType());
        tool.check(input);
        return new Bound<>(tool, input);
    }

    public Result call(Bound<?> bound, Conversation conversation) {
        Access access = bound.access();
        // A status tool is how a caller learns that the settings are broken.
        Values values = access == Access.STATUS ? settings.startup() : settings.current();
        Deadline deadline = new Deadline(Duration.ofMillis(values.get(Setting.TIMEOUT_MS)));
        Call call = new Call(bound.tool().name(), access, conversation, values, deadline, 0);
        return guard.admit(call, () -> {
            Result result = step(bound, call, bound.input(), intent -> {});
            if (access == Access.OBSERVE) {
                deadline.checkNotCancelled();
            }
            return result;
        });
    }

    /**
     * Runs a tool within a call that has been admitted.
     *
     * @param arguments what makes a later call a retry of this one, for an approval given once
     * @param onAuthorized hears of the intent just before it is carried out
     */
    public Result step(Bound<?> bound, Call call, Object arguments, Consumer<Intent> onAuthorized) {
        call.deadline().check();
        Plan<?> plan = bound.plan(call);
        if (call.conversation().isRehearsal()) {
            guard.rehearse(call, plan.intent());
            return plan.rehearsal().get();
        }
        guard.authorize(call, arguments, plan.intent());
        onAuthorized.accept(plan.intent());
        return plan.work().get();
    }
}
