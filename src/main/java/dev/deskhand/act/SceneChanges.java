package dev.deskhand.act;

import dev.deskhand.capture.WindowEntry;
import dev.deskhand.desktop.Scene;
import dev.deskhand.desktop.Window;
import java.util.ArrayList;
import java.util.List;

/** Says in words how two scenes differ. */
final class SceneChanges {
    private SceneChanges() {}

    static List<String> between(Scene before, Scene after) {
        List<String> changes = new ArrayList<>();
        for (Window now : after.windows()) {
            Window then = before.find(now.id()).orElse(null);
            if (then == null) {
                changes.add("opened " + WindowEntry.describe(now));
            } else if (!then.bounds().equals(now.bounds()) || then.minimized() != now.minimized()) {
                changes.add("now " + WindowEntry.describe(now));
            } else if (!then.title().equals(now.title())) {
                changes.add("renamed to " + now.label());
            }
            if (then != null && now.focused() && !then.focused()) {
                changes.add("focus is on " + now.label());
            }
        }
        for (Window then : before.windows()) {
            if (after.find(then.id()).isEmpty()) {
                changes.add("closed " + then.label());
            }
        }
        for (Scene.Popup popup : after.popups()) {
            if (!before.popups().contains(popup)) {
                changes.add("a menu or popup opened at " + popup.bounds());
            }
        }
        if (after.popups().isEmpty() && !before.popups().isEmpty()) {
            changes.add("the menu or popup closed");
        }
        return changes;
    }
}
