package dev.deskhand.act;

import static java.util.Objects.requireNonNull;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Point;
import dev.deskhand.desktop.Activation;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Window;
import dev.deskhand.guard.AppRules;
import dev.deskhand.guard.Call;
import dev.deskhand.indicator.Indicator;
import dev.deskhand.settings.Setting;
import dev.deskhand.tool.Arguments;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Brings a target to the front, and verifies that input would really reach it. */
@Component
final class Focus {
    private static final Duration ACTIVATION_LIMIT = Duration.ofSeconds(2);
    private static final Duration MODIFIER_LIMIT = Duration.ofSeconds(1);

    private final Desktop desktop;

    private final AppRules rules;
    private final Indicator indicator;

    Focus(Desktop desktop, AppRules rules, Indicator indicator) {
        this.rules = rules;
        this.indicator = indicator;
        this.desktop = desktop;
    }

    /** @param needsKeyboard false for a mere hover, which has only to find its point uncovered */
    void prepare(Target target, boolean needsKeyboard, Call call) {
        Window window = target.window();
        Point point = target.point();
        if (window == null) {
            requireReceiver(0, requireNonNull(point), target.label());
            return;
        }

        boolean wantsFocus = needsKeyboard && !(window.furniture() && point != null);
        // An element's place is not known yet, so nothing may cover any part of its window.
        boolean inTheWay = target.handle() != null && target.scene().isCovered(window);
        if ((window.focused() || !wantsFocus) && reaches(window, point) && !inTheWay) {
            return;
        }
        Window active = activate(window, now -> (now.focused() || !wantsFocus) && reaches(now, point), call);
        if (point != null && !active.bounds().equals(window.bounds())) {
            throw ErrorCode.STALE.error(
                    window.label() + " moved as it came to the front. Nothing was sent.", "Look again.");
        }
    }

    /** Refuses what a person could not use either. */
    static void requireUsable(Target target) {
        Window window = target.window();
        if (window != null && !target.scene().unblocked(window).equals(window)) {
            throw ErrorCode.WRONG_WINDOW.error(
                    window.label() + " is blocked by its dialog "
                            + target.scene().unblocked(window).label() + ". Nothing was sent.",
                    "Answer the dialog first.");
        }
        if (target.isDisabled()) {
            throw Arguments.invalid(target.label() + " is disabled. Nothing was sent.", "Do what enables it first.");
        }
    }

    /** Returns the window as it is once {@code isReady} holds. */
    Window activate(Window window, Predicate<Window> isReady, Call call) {
        if (!call.settings().get(Setting.STEAL_FOCUS)) {
            throw ErrorCode.WRONG_WINDOW.error(
                    window.label() + " is not in front, and the setting steal_focus forbids bringing it there.",
                    "Ask the person to activate the window.");
        }
        if (!Activation.insist(
                desktop.windows(), window, () -> isReady.test(current(window)), ACTIVATION_LIMIT, call.deadline())) {
            throw ErrorCode.WRONG_WINDOW.error(
                    window.label() + " did not come to the front; " + keyboardHolder() + ". Nothing was sent.",
                    "Take a screenshot: an open menu or a window that stays on top may be in the way.");
        }
        return current(window);
    }

    /** The last check before keys go. */
    void requireKeyboard(Window window, Deadline deadline) {
        requireNoModifiers(deadline);
        Window now = current(window);
        rules.requireOperable(now);
        if (!now.focused()) {
            throw ErrorCode.WRONG_WINDOW.error(
                    window.label() + " has lost the keyboard; " + keyboardHolder() + ".", "Look before you go on.");
        }
        deadline.check();
    }

    void requireNoModifiers(Deadline deadline) {
        if (!deadline.until(() -> !desktop.keyboard().modifiersDown(), MODIFIER_LIMIT)) {
            throw ErrorCode.HUMAN_INPUT.error(
                    "Someone is holding Shift, Ctrl, Alt or Super, which would change the meaning of the input.",
                    "Look, and call again when they have let go.");
        }
    }

    /** @param windowId 0 for the bare desktop */
    void requireReceiver(long windowId, Point point, String wanted) {
        indicator.makeWay(point);
        if (desktop.windows().receiverAt(point) != windowId) {
            throw ErrorCode.WRONG_WINDOW.error("Something else now covers " + wanted + ".", "Take a new screenshot.");
        }
    }

    private boolean reaches(Window window, @Nullable Point point) {
        return !window.minimized() && (point == null || desktop.windows().receiverAt(point) == window.id());
    }

    private Window current(Window window) {
        return desktop.windows()
                .scene()
                .find(window)
                .orElseThrow(() -> ErrorCode.STALE.error(window.label() + " has closed.", "Call list_windows."));
    }

    private String keyboardHolder() {
        return "keys would go to "
                + desktop.windows().scene().focused().map(Window::label).orElse("no known window");
    }
}
