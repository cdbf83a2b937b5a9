package dev.deskhand.capture;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Display;
import dev.deskhand.guard.Access;
import dev.deskhand.guard.Call;
import dev.deskhand.tool.NoArguments;
import dev.deskhand.tool.Plan;
import dev.deskhand.tool.Result;
import dev.deskhand.tool.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.springframework.stereotype.Component;

@Component
final class ListDisplaysTool extends Tool<NoArguments, ListDisplaysTool.Displays> {
    record Entry(int index, String name, int x, int y, int width, int height, boolean main) {}

    record Displays(String text, String desktop, List<Entry> displays, Point pointer) implements Result {}

    private final Desktop desktop;

    ListDisplaysTool(Desktop desktop) {
        super(
                "list_displays",
                "/displays",
                Access.OBSERVE,
                "List the displays, the main one first, and the pointer's position, in screen coordinates.");
        this.desktop = desktop;
    }

    @Override
    public Plan<Displays> plan(NoArguments input, Call call) {
        return Plan.look(() -> {
            List<Entry> entries = new ArrayList<>();
            StringJoiner text = new StringJoiner("\n");
            for (Display display : desktop.screen().displays()) {
                Rect bounds = display.bounds();
                boolean main = display.index() == 1;
                entries.add(new Entry(
                        display.index(),
                        display.name(),
                        bounds.x(),
                        bounds.y(),
                        bounds.width(),
                        bounds.height(),
                        main));
                text.add("display " + display.index() + " " + Text.quote(display.name()) + " region " + bounds
                        + (main ? " main" : ""));
            }
            Point pointer = desktop.pointer().position();
            text.add("pointer at " + pointer + " on " + desktop.name());
            return new Displays(text.toString(), desktop.name(), entries, pointer);
        });
    }
}
