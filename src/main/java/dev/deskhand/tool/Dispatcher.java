package dev.deskhand.tool;

import dev.deskhand.core.Conversation;
import dev.deskhand.core.Deadline;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.guard.Guard;
import dev.deskhand.settings.Setting;
import dev.deskhand.settings.Settings;
import dev.deskhand.settings.Values;
import java.time.Duration;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The one way to a tool, for every door: validate, guard, run. */
@Component
public final class Dispatcher {

    private final Guard guard;
    private final Settings settings;

    Dispatcher(Guard guard, Settings settings) {
        this.guard = guard;
        this.settings = settings;
    }

    public <I extends Record> Result call(Tool<I, ?> tool, JsonNode arguments, Conversation conversation) {
        I input = Arguments.bind(arguments, tool.inputType());
        // A status tool is how a caller learns that the settings are broken.
        Values values = tool.access() == Access.STATUS ? settings.startup() : settings.current();
        Deadline deadline = new Deadline(Duration.ofMillis(values.get(Setting.TIMEOUT_MS)));
        Call call = new Call(tool.name(), tool.access(), conversation, values, deadline);
        return guard.admit(call, () -> {
            Plan<?> plan = tool.plan(input, call);
            if (conversation.isRehearsal()) {
                return plan.rehearsal().get();
            }
            guard.authorize(call, input, plan.intent());
            Result result = plan.work().get();
            if (tool.access() == Access.OBSERVE) {
                deadline.checkNotCancelled();
            }
            return result;
        });
    }
}
