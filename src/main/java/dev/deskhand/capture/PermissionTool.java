package dev.deskhand.capture;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.deskhand.desktop.Capability;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Probe;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Result;
import dev.deskhand.tool.Tool;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class PermissionTool extends Tool<PermissionTool.Input, PermissionTool.Permission> {
    enum Action {
        CHECK,
        GUIDE
    }

    record Input(
            @JsonPropertyDescription("guide adds the steps for the person") @Nullable
            Action action) {}

    record Permission(String text, String desktop, boolean authorized, String state, List<String> guidance)
            implements Result {}

    private final Desktop desktop;

    PermissionTool(Desktop desktop) {
        super(
                "screen_permission",
                "/permission",
                Access.OBSERVE,
                "Find out, by trying, whether the system lets Deskhand see the screen.");
        this.desktop = desktop;
    }

    @Override
    public Plan<Permission> plan(Input input, Call call) {
        return Plan.look(() -> {
            Probe probe = desktop.probe(Capability.PERMISSION);
            List<String> guidance = !probe.ok() && input.action() == Action.GUIDE ? List.of(probe.remedy()) : List.of();
            String text = probe.ok() ? probe.detail() : probe.detail() + " " + probe.remedy();
            return new Permission(text, desktop.name(), probe.ok(), probe.state(), guidance);
        });
    }
}
