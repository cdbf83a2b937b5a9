package dev.deskhand.health;

import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.NoArguments;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Tool;
import org.springframework.stereotype.Component;

@Component
final class HealthTool extends Tool<NoArguments, Checkup.Report> {
    private final Checkup checkup;

    HealthTool(Checkup checkup) {
        super(
                "computer_use_health",
                "/health",
                Access.STATUS,
                "Tell the mode, whether the person has stopped Deskhand, and what is broken, with remedies.");
        this.checkup = checkup;
    }

    @Override
    public Plan<Checkup.Report> plan(NoArguments input, Call call) {
        return Plan.look(checkup::report);
    }
}
