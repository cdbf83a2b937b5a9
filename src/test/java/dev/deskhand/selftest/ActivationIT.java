package dev.deskhand.selftest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.StateFolder;
import dev.deskhand.desktop.Activation;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Held;
import dev.deskhand.desktop.Window;
import dev.deskhand.platform.linux.LinuxDesktop;
import dev.deskhand.testing.Needs;
import dev.deskhand.testing.Ran;
import dev.deskhand.testing.Scratch;
import dev.deskhand.testing.Unchecked;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two apps race for the keyboard. Swing takes it by itself once it is offered, so a frozen one takes it late. */
class ActivationIT {
    private static final Duration TIME_TO_TAKE_IT = Duration.ofMillis(30);

    private static Desktop desktop;
    private static Rig rig;

    @BeforeAll
    static void openWindows() {
        Needs.desktop();
        desktop = LinuxDesktop.open(new StateFolder(Scratch.folder()), true, "1280x800");
        rig = new Rig(desktop, () -> SwingWindow.open(desktop.apps()), Unchecked.PATIENCE);
        rig.rival();
    }

    @AfterAll
    static void closeWindows() {
        if (desktop != null) {
            rig.close();
            desktop.close();
        }
    }

    @Test
    void aWindowBroughtBackAtOnceKeepsTheKeyboardFromTheSlowOneBehindIt() {
        Needs.programs("xterm");
        rig.activate(rig.rival());
        Process xterm = desktop.apps().launch(Path.of("/usr/bin/xterm"), List.of("-e", "cat"));
        try {
            Window window = awaitKeyboard(xterm);
            // An activation that does not wait loses the race in about one round of eight.
            for (int round = 0; round < 40; round++) {
                try (Held _ = freeze(rig.rival())) {
                    desktop.windows().minimize(window);
                    desktop.windows().activate(window, rig.deadline);
                    desktop.windows().awaitPendingWindows(rig.deadline);
                }
                rig.deadline.sleep(TIME_TO_TAKE_IT);

                assertThat(awaitKeyboard(xterm).minimized()).isFalse();
            }
        } finally {
            xterm.destroy();
        }
    }

    @Test
    void anActivationThatAnotherAppOvertakesIsAskedForAgain() {
        Window rival = rig.activate(rig.rival());
        Held frozen = freeze(rig.window());
        AtomicBoolean overtaken = new AtomicBoolean();
        BooleanSupplier hasKeyboard = () -> {
            if (!overtaken.getAndSet(true)) {
                desktop.windows().activate(rival, rig.deadline);
                rig.deadline.sleep(TIME_TO_TAKE_IT);
                frozen.close();
            }
            return rig.window().hasKeyboard();
        };

        assertThat(Activation.insist(
                        desktop.windows(), rig.listed(rig.window()), hasKeyboard, rig.patience, rig.deadline))
                .isTrue();
    }

    private static Window awaitKeyboard(Process app) {
        Supplier<Optional<Window>> focused =
                () -> desktop.windows().scene().focused().filter(window -> window.pid() == app.pid());
        rig.await(() -> focused.get().isPresent(), "Another app has the keyboard.");
        return focused.get().orElseThrow();
    }

    private static Held freeze(TestWindow window) {
        int pid = window.pid();
        Ran.signal("STOP", pid);
        return () -> Ran.signal("CONT", pid);
    }
}
