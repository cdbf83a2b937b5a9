package dev.deskhand.platform.macos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.cli.Commands;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.core.StateFolder;
import dev.deskhand.desktop.Capability;
import dev.deskhand.desktop.Key;
import dev.deskhand.desktop.Pixels;
import dev.deskhand.desktop.Pointer;
import dev.deskhand.desktop.Window;
import dev.deskhand.selftest.Card;
import dev.deskhand.testing.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The states that depend on what a process was told earlier. {@link MacServiceIT} has the others. */
class MacPermissionsTest extends OnFakeMac {
    private static final Rect AREA = new Rect(110, 110, 20, 20);

    @ParameterizedTest
    @EnumSource(names = {"NONE", "WALLPAPER_WHEN_DENIED"})
    void aGrantCountsAtOnceThoughTheProcessIsStillToldNo(FakePrograms.Quirk quirk) {
        mac.programs.quirk = quirk;
        mac.screenRecording = false;
        refused(ErrorCode.PERMISSION_MISSING, () -> capture(AREA));
        refused(ErrorCode.PERMISSION_MISSING, () -> capture(AREA));
        assertThat(mac.prompts).containsExactly(Grant.SCREEN_RECORDING);

        mac.screenRecording = true;
        assertThat(capture(AREA).getRGB(0, 0) & 0xFFFFFF).isEqualTo(Card.COLOURS.get(0));
        mac.programs.quirk = FakePrograms.Quirk.DISPLAY_ASLEEP;
        refused(ErrorCode.DESKTOP_UNAVAILABLE, () -> capture(new Rect(0, 0, 50, 50)));
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "WALLPAPER_WHEN_DENIED"})
    void aWithdrawalCountsAtOnceThoughTheProcessIsStillToldYes(FakePrograms.Quirk quirk) {
        mac.programs.quirk = quirk;
        mac.surface(mac.server, "StatusIndicator", new Rect(780, 3, 10, 18), 0);
        capture(AREA);
        Window window = mac.listed(form);
        mac.screenRecording = false;

        refused(ErrorCode.PERMISSION_MISSING, () -> capture(new Rect(0, 0, 50, 50)));
        refused(
                ErrorCode.PERMISSION_MISSING,
                () -> mac.desktop().screen().readCovered(window, deadline, Pixels::width));
        refused(ErrorCode.PERMISSION_MISSING, () -> mac.desktop().screen().askForRegion(deadline));
    }

    @ParameterizedTest
    @CsvSource({"en, for Screen & System Audio Recording., A new entry is switched off", "zh, “录屏与系统录音”权限, 默认是关闭的"})
    void doctorPrintsTheGuide(String language, String missing, String step) {
        mac.locale = () -> Locale.forLanguageTag(language);
        mac.screenRecording = false;
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            assertThat(Commands.run(
                            new String[] {"doctor"},
                            new StateFolder(Scratch.folder()),
                            (state, alwaysPrivate) -> mac.desktop()))
                    .isOne();
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString(UTF_8)).contains(missing, step, "deskhand quit");
    }

    @Test
    void accessibilityIsTriedAndNotTakenOnTrust() {
        mac.accessibility = false;
        mac.claimsTrust = true;

        assertThat(mac.desktop().probe(Capability.PERMISSION).detail()).endsWith("for Accessibility.");
        assertThat(mac.desktop().probe(Capability.ACCESSIBILITY).state()).isEqualTo("permission_missing");
    }

    @Test
    void inputThatMacOsWouldDropIsRefused() {
        mac.accessibility = false;
        Window window = mac.listed(form);

        Stream.<Runnable>of(
                        () -> mac.desktop().pointer().move(new Point(1, 1)),
                        () -> mac.desktop().pointer().press(Pointer.Button.LEFT),
                        () -> mac.desktop().pointer().scrollOneNotch(Pointer.Direction.UP),
                        () -> mac.desktop().keyboard().hold(List.of(Key.Named.SHIFT)),
                        () -> mac.desktop().keyboard().typeInto(window, deadline),
                        () -> mac.desktop().windows().activate(window, deadline),
                        () -> mac.desktop().windows().minimize(window),
                        () -> mac.desktop().elements())
                .forEach(call -> refused(ErrorCode.PERMISSION_MISSING, call));
        assertThat(mac.prompts).containsExactly(Grant.ACCESSIBILITY);
    }
}
