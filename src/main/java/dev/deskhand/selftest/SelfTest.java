package dev.deskhand.selftest;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.Point;
import dev.deskhand.core.Text;
import dev.deskhand.core.Version;
import dev.deskhand.desktop.Capability;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Held;
import dev.deskhand.desktop.Probe;
import dev.deskhand.desktop.Window;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the platform contract on a desktop, and leaves its pointer, focus and clipboard as they were. */
public final class SelfTest {
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final Desktop desktop;
    private final Supplier<? extends TestWindow> opener;
    private final Duration patience;

    /** With windows of Deskhand's own. */
    public SelfTest(Desktop desktop) {
        this(desktop, () -> SwingWindow.open(desktop.apps()), PATIENCE);
    }

    /**
     * With other windows.
     *
     * @param opener opens a new window each time; it is called twice at most
     * @param patience how long an outcome may take before its check fails
     */
    public SelfTest(Desktop desktop, Supplier<? extends TestWindow> opener, Duration patience) {
        this.desktop = desktop;
        this.opener = opener;
        this.patience = patience;
    }

    /** Runs every check. Each line is printed as it is known, so that a crash in native code leaves those before it. */
    public Report print(PrintStream out) {
        out.println("Deskhand " + Version.current() + " self-test. Keep your hands off the mouse and the keyboard.");
        out.println(Stream.of("os.name", "os.version", "os.arch")
                        .map(System::getProperty)
                        .collect(Collectors.joining(" "))
                + ", Java " + Runtime.version() + " (" + System.getProperty("java.vendor") + ")");
        for (Capability capability : Capability.values()) {
            Probe probe = desktop.probe(capability);
            out.println(Text.wireName(capability) + ": " + probe.state() + ". " + probe.detail()
                    + (probe.ok() ? "" : " " + probe.remedy()));
        }
        out.println();
        Report report = run(List.of(Check.values()), out::println);
        out.println();
        out.println(report.summary());
        return report;
    }

    public Report run(Check... checks) {
        return run(List.of(checks), finding -> {});
    }

    private Report run(List<Check> checks, Consumer<Report.Finding> onFinding) {
        List<Report.Finding> findings = new ArrayList<>();
        Held desk = keepDesk();
        try (desk;
                Rig rig = new Rig(desktop, opener, patience)) {
            for (Check check : checks) {
                Report.Finding finding = check.run(rig);
                findings.add(finding);
                onFinding.accept(finding);
            }
        }
        return new Report(List.copyOf(findings));
    }

    /** Where the desktop refuses this, it refuses the checks too, and they say why. */
    private Held keepDesk() {
        try {
            Point pointer = desktop.pointer().position();
            Optional<Window> focused = desktop.windows().scene().focused();
            return () -> {
                try {
                    desktop.pointer().move(pointer);
                    focused.ifPresent(window -> desktop.windows().activate(window, new Deadline(patience)));
                } catch (DeskhandException reportedByTheChecks) {
                    // Nothing more can be put back.
                }
            };
        } catch (DeskhandException reportedByTheChecks) {
            return () -> {};
        }
    }
}
