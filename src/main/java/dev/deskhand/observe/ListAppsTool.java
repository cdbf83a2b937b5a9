package dev.deskhand.observe;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Apps;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Result;
import dev.deskhand.tool.Tool;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class ListAppsTool extends Tool<ListAppsTool.Input, ListAppsTool.Listing> {
    record Input(
            @JsonPropertyDescription("Part of a name") @Size(max = 1000) @Nullable
            String query,

            @Nullable Boolean running) {}

    /** @param id what {@code launch_app} takes; absent for a running program that is not installed as an app */
    record App(@Nullable String id, String name, boolean running, List<Long> windows) {}

    record Listing(String text, List<App> apps) implements Result {}

    private final Desktop desktop;

    ListAppsTool(Desktop desktop) {
        super("list_apps", "/apps", Access.OBSERVE, "List the running and the installed applications.");
        this.desktop = desktop;
    }

    @Override
    public Plan<Listing> plan(Input input, Call call) {
        return Plan.look(() -> {
            List<App> apps = all().stream()
                    .filter(app -> input.query() == null
                            || Text.containsIgnoringCase(
                                    app.name() + " " + requireNonNullElse(app.id(), ""), input.query()))
                    .filter(app -> input.running() == null || input.running() == app.running())
                    .sorted(Comparator.comparing((App app) -> !app.running())
                            .thenComparing(app -> Text.lower(app.name())))
                    .toList();
            StringJoiner text = new StringJoiner("\n").add(Text.count(apps.size(), "app"));
            apps.forEach(app -> text.add(Text.quote(app.name())
                    + (app.id() == null ? "" : " " + app.id())
                    + (app.running() ? " windows " + app.windows() : "")));
            return new Listing(text.toString(), apps);
        });
    }

    private List<App> all() {
        Map<String, List<Long>> running = desktop.windows().scene().windows().stream()
                .collect(Collectors.groupingBy(
                        Window::app, TreeMap::new, Collectors.mapping(Window::id, Collectors.toList())));
        List<App> apps = new ArrayList<>();
        for (Apps.Installed app : desktop.apps().installed()) {
            List<Long> windows = running.remove(app.program());
            apps.add(new App(app.id(), app.name(), windows != null, requireNonNullElse(windows, List.of())));
        }
        running.forEach((program, windows) -> apps.add(new App(null, program, true, windows)));
        return apps;
    }
}
