package dev.deskhand.capture;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Result;
import dev.deskhand.tool.Tool;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class ListWindowsTool extends Tool<ListWindowsTool.Input, ListWindowsTool.Listing> {
    record Input(
            @JsonPropertyDescription("Part of the title") @Size(max = 1000) @Nullable
            String title,

            @JsonPropertyDescription("Part of the app's name") @Size(max = 1000) @Nullable
            String app,

            @Nullable Integer pid,
            @Nullable Boolean focused,
            @Nullable Boolean minimized) {

        boolean admits(Window window) {
            return (title == null || Text.containsIgnoringCase(window.title(), title))
                    && (app == null || Text.containsIgnoringCase(window.app(), app))
                    && (pid == null || pid == window.pid())
                    && (focused == null || focused == window.focused())
                    && (minimized == null || minimized == window.minimized());
        }
    }

    record Listing(String text, String desktop, List<WindowEntry> windows) implements Result {}

    private final Desktop desktop;

    ListWindowsTool(Desktop desktop) {
        super(
                "list_windows",
                "/windows",
                Access.OBSERVE,
                "List the windows, front to back. Each parameter is a filter.");
        this.desktop = desktop;
    }

    @Override
    public Plan<Listing> plan(Input input, Call call) {
        return Plan.look(() -> {
            List<Window> all = desktop.windows().scene().windows();
            List<Window> windows = all.stream().filter(input::admits).toList();
            StringJoiner text = new StringJoiner("\n");
            text.add((windows.size() == all.size() ? "" : windows.size() + " of ") + Text.count(all.size(), "window")
                    + " on " + desktop.name());
            windows.forEach(window -> text.add(WindowEntry.describe(window)));
            return new Listing(
                    text.toString(),
                    desktop.name(),
                    windows.stream().map(WindowEntry::of).toList());
        });
    }
}
