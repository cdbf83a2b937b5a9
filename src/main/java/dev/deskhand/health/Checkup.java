package dev.deskhand.health;

import dev.deskhand.core.Conversation;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.Text;
import dev.deskhand.core.Version;
import dev.deskhand.desktop.Capability;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Probe;
import dev.deskhand.guard.Lease;
import dev.deskhand.guard.StopSwitch;
import dev.deskhand.settings.Mode;
import dev.deskhand.settings.Setting;
import dev.deskhand.settings.Settings;
import dev.deskhand.tool.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The state of the whole service at one moment. It holds nothing from the screen. */
@Component
public final class Checkup {
    public record Part(String name, boolean ok, String state, String detail, String remedy) {}

    /**
     * The reply of the health tool.
     *
     * @param mode absent while broken settings refuse all tools
     * @param controller the conversation that holds the lease
     */
    public record Report(
            String text,
            String version,
            String desktop,
            @Nullable Mode mode,
            StopSwitch.@Nullable Stop stop,
            boolean stopped,
            @Nullable String controller,
            @Nullable String settingsProblem,
            List<Part> components)
            implements Result {}

    private final Desktop desktop;
    private final Settings settings;
    private final StopSwitch stopSwitch;
    private final Lease lease;

    Checkup(Desktop desktop, Settings settings, StopSwitch stopSwitch, Lease lease) {
        this.desktop = desktop;
        this.settings = settings;
        this.stopSwitch = stopSwitch;
        this.lease = lease;
    }

    public Report report() {
        Mode mode = settings.usable().map(values -> values.get(Setting.MODE)).orElse(null);
        StopSwitch.Stop stop = stopSwitch.current().orElse(null);
        String problem = settings.problem().map(DeskhandException::detail).orElse(null);
        StringJoiner text = new StringJoiner("\n");
        text.add("Deskhand " + Version.current() + " on " + desktop.name() + ", "
                + (mode == null ? "refusing tools" : "mode " + Text.wireName(mode))
                + (stop == null ? "" : ", stopped from " + stop.by()) + ".");
        if (problem != null) {
            text.add(problem);
        }
        List<Part> parts = new ArrayList<>();
        for (Capability capability : Capability.values()) {
            Probe probe = desktop.probe(capability);
            parts.add(new Part(Text.wireName(capability), probe.ok(), probe.state(), probe.detail(), probe.remedy()));
            text.add(Text.wireName(capability) + ": " + probe.detail() + (probe.ok() ? "" : " " + probe.remedy()));
        }
        return new Report(
                text.toString(),
                Version.current(),
                desktop.name(),
                mode,
                stop,
                stop != null,
                lease.holder().map(Conversation::name).orElse(null),
                problem,
                parts);
    }
}
