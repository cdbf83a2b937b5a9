package dev.deskhand.platform.macos;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Apps;
import dev.deskhand.desktop.Capability;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Role;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import dev.deskhand.desktop.Windows;
import dev.deskhand.testing.Unchecked;
import java.awt.Color;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacWindowsTest extends OnFakeMac {
    private final Windows windows = mac.desktop().windows();

    @Test
    void anAppIsNamedAfterItsBundleAndTheMenuBarBelongsToTheOneInFront() {
        assertThat(windows.scene().windows().stream()
                        .map(window -> window.title() + " " + window.app() + " " + window.focused() + " "
                                + window.furniture()))
                .containsExactly("Menubar pantry false true", "Pantry pantry true false");
    }

    @ParameterizedTest
    @CsvSource({
        "/System/Applications/Passwords.app/Contents/Library/LoginItems/Extra.app/Contents/MacOS/Extra, passwords",
        "/Applications/Xcode.app/Contents/Developer/Applications/Simulator.app/Contents/MacOS/Simulator, simulator",
        "/private/var/folders/X/code_sign_clone.x/Google Chrome.app.bundle/Contents/MacOS/Chrome, google chrome",
        "/usr/bin/Tool, tool"
    })
    void aHelperGoesByTheAppThatItIsPartOf(String executable, String app) {
        FakeWindow window = mac.open(new FakeWindow(mac, mac.start(executable), "Any", form.bounds));

        assertThat(mac.listed(window).app()).isEqualTo(app);
    }

    @Test
    void aWindowGetsItsFrameThoughItsAppAnimatesChanges() {
        form.app.element.settable("AXEnhancedUserInterface", true);

        windows.setBounds(mac.listed(form), new Rect(300, 200, 400, 300));

        assertThat(form.bounds).isEqualTo(new Rect(300, 200, 400, 300));
        assertThat(form.app.element.get("AXEnhancedUserInterface")).isEqualTo(true);
    }

    @Test
    void aSheetBlocksItsWindowAndHasTheKeyboard() {
        FakeWindow sheet = mac.surface(form.app, "", new Rect(150, 110, 200, 100), 0);
        form.element.children.add(sheet.element.with("AXRole", "AXSheet").with("AXDescription", "Save"));
        Window blocker = windows.scene().unblocked(mac.listed(form));

        assertThat(blocker)
                .extracting(Window::id, Window::title, Window::focused)
                .containsExactly((long) sheet.id, "Save", true);
        assertThat(mac.desktop()
                        .elements()
                        .of(blocker, deadline)
                        .read(Unchecked.PATIENCE)
                        .root()
                        .role())
                .isEqualTo(Role.DIALOG);
    }

    @Test
    void aClickIsReceivedByWhatTakesClicksThere() {
        FakeWindow menu = mac.surface(form.app, "", new Rect(400, 300, 100, 100), 101);
        mac.surface(mac.install("Night Tint"), "Tint", new Rect(0, 30, 200, 200), 3).colour = null;

        assertThat(windows.scene().popups()).startsWith(new Scene.Popup(menu.id, form.id, menu.bounds));
        assertThat(Stream.of(new Point(490, 390), new Point(150, 150), new Point(700, 500))
                        .map(windows::receiverAt))
                .containsExactly((long) form.id, (long) form.id, 0L);

        FakeWindow dock = mac.windows.stream()
                .filter(window -> window.title.equals("Dock"))
                .findFirst()
                .orElseThrow();
        dock.colour = Color.GRAY;
        assertThat(windows.receiverAt(new Point(300, 300))).isEqualTo(dock.id);
    }

    @Test
    void aPanelOfNoWindowTakesAClickOnlyIfItIsTheOneThatTheRulesJudge() {
        Rect place = new Rect(500, 30, 200, 200);
        FakeWindow panel = mac.surface(mac.install("ControlCenter"), "", place, 22);
        assertThat(windows.receiverAt(place.centre())).isZero();

        mac.surface(mac.install("Tint"), "", place, 23).colour = null;
        assertThat(windows.receiverAt(place.centre())).isEqualTo(panel.id);
    }

    @ParameterizedTest
    @CsvSource({"3, Ruler, 1", "25, Notch, 1", "0, '', 1", "0, Faded, 0.5"})
    void whatMayBeTransparentDoesNotStandInForAMask(int level, String title, double alpha) {
        FakeWindow pane = mac.surface(mac.install("Decorator"), title, form.bounds, level);
        pane.alpha = alpha;

        assertThat(windows.scene().seeThrough()).contains((long) pane.id).doesNotContain((long) form.id);
    }

    /** As a popup it would count as lying above that window, and cut a hole in its mask. */
    @Test
    void aPopoverGoesBehindAnotherWindowWithItsOwn() {
        FakeWindow popover = mac.surface(form.app, "", new Rect(120, 100, 200, 100), 0);
        assertThat(windows.scene().popups()).containsExactly(new Scene.Popup(popover.id, form.id, popover.bounds));

        FakeForm front = FakeForm.open(mac, "Passwords");

        assertThat(windows.scene().popups()).isEmpty();
        assertThat(windows.scene().isCovered(mac.listed(front))).isFalse();
        assertThat(mac.listed(popover).owner()).isEqualTo(form.id);
    }

    @Test
    void notificationCentreCoversNothingThoughItsWindowFillsTheDisplay() {
        mac.surface(startSystemApp("NotificationCenter"), "Notification Center", FakeMac.RETINA.bounds(), 23).listed =
                true;

        assertThat(windows.scene().isCovered(mac.listed(form))).isFalse();
    }

    @Test
    void focusIsKnownWhereTheSystemNamesNoApp() {
        mac.tellsFocusedApp = false;
        FakeForm other = FakeForm.open(mac, "Other");

        Unchecked.eventually(
                () -> assertThat(windows.scene().focused().map(Window::id)).contains((long) other.id));
    }

    @Test
    void withoutThePrivateFunctionAWindowIsKnownByItsFrameOrNotAtAll() {
        mac.withdrawn.add("_AXUIElementGetWindow");
        windows.setBounds(mac.listed(form), new Rect(50, 60, 400, 300));
        assertThat(form.bounds).isEqualTo(new Rect(50, 60, 400, 300));

        mac.open(new FakeWindow(mac, form.app, "Twin", form.bounds));
        refused(ErrorCode.UNSUPPORTED, () -> windows.minimize(mac.listed(form)));
    }

    @Test
    void aWindowIsMaximisedBelowTheMenuBarRestoredAndClosed() {
        mac.surface(startSystemApp("screencaptureui"), "", FakeMac.RETINA.bounds(), 24).colour = null;
        Rect before = form.bounds;
        windows.setMaximized(mac.listed(form), true);
        assertThat(mac.listed(form))
                .extracting(Window::bounds, Window::maximized)
                .containsExactly(new Rect(0, 24, 800, 576), true);

        windows.setMaximized(mac.listed(form), false);
        assertThat(mac.listed(form))
                .extracting(Window::bounds, Window::maximized)
                .containsExactly(before, false);

        windows.close(mac.listed(form));
        assertThat(mac.windows).doesNotContain(form);
    }

    @Test
    void aHungAppStaysListedWithoutFocusAndOthersStillWork() {
        FakeForm hung = FakeForm.open(mac, "Stuck");
        Unchecked.eventually(() -> assertThat(mac.listed(hung).focused()).isTrue());
        hung.app.hung = true;
        Window listed = mac.listed(hung);

        assertThat(listed).extracting(Window::title, Window::focused).containsExactly("Stuck", false);
        refused(
                ErrorCode.TIMEOUT,
                () -> mac.desktop().elements().of(listed, deadline).read(Duration.ofMillis(1)));
        windows.activate(mac.listed(form), deadline);
        Unchecked.eventually(() -> assertThat(mac.listed(form).focused()).isTrue());
    }

    @Test
    void appsAreFoundInFoldersAndOpenedWithDocumentsOrOptions() {
        mac.install("Utilities/Disk Tool");
        mac.install("Pantry.app/Contents/Helpers/Inner");
        Apps apps = mac.desktop().apps();
        Apps.Installed tool = new Apps.Installed("test.utilitiesdisktool", "Disk Tool", "disk tool");
        assertThat(apps.installed()).containsExactly(new Apps.Installed("test.pantry", "Pantry", "pantry"), tool);

        apps.launch(tool, List.of("/tmp/a b.txt", "https://example.org/"));
        apps.launch(tool, List.of("-b", "/tmp/a"));
        String bundle = mac.applications.resolve("Utilities/Disk Tool.app").toString();
        assertThat(mac.programs.commands)
                .containsExactly(
                        List.of("/usr/bin/open", "-a", bundle, "/tmp/a b.txt", "https://example.org/"),
                        List.of("/usr/bin/open", "-a", bundle, "-n", "--args", "-b", "/tmp/a"));
    }

    @Test
    void aLockedScreenAndAnotherUsersAreRefused() {
        mac.desktop().requireUnlocked();
        for (Map<String, Object> session : List.<Map<String, Object>>of(
                Map.of("CGSSessionScreenIsLocked", 1), Map.of("kCGSSessionOnConsoleKey", false))) {
            mac.session = session;
            refused(ErrorCode.DESKTOP_LOCKED, mac.desktop()::requireUnlocked);
        }
    }

    @Test
    @DisabledOnOs(OS.MAC)
    void outsideALoginSessionOrOffAMacTheDesktopSaysWhy() {
        try (FakeMac remote = new FakeMac();
                Desktop real = MacDesktop.open(() -> Locale.ENGLISH)) {
            remote.session = null;
            assertThat(refused(
                                    ErrorCode.DESKTOP_UNAVAILABLE,
                                    () -> remote.desktop().screen())
                            .detail())
                    .contains("SSH");
            assertThat(real.probe(Capability.ENGINE).detail()).contains("CoreFoundation");
            real.requireUnlocked();
        }
    }

    private FakeApp startSystemApp(String name) {
        return mac.start("/System/Library/CoreServices/%1$s.app/Contents/MacOS/%1$s".formatted(name));
    }
}
