package dev.deskhand.guard;

import dev.deskhand.core.ErrorCode;
import dev.deskhand.desktop.Window;

/** Windows that take no input from an agent, whatever the mode and the approvals say. */
public final class AppRules {
    /** Ends the title of each of Deskhand's pages, and so shows in the title of a browser that has one in front. */
    public static final String PAGE_MARK = "Deskhand Control";

    private AppRules() {}

    /** Also checked while keys are being sent, since they can lead a browser to those pages. */
    public static void requireOperable(Window window) {
        if (window.title().contains(PAGE_MARK)) {
            throw ErrorCode.APP_DENIED.error(
                    "The window " + window.label() + " shows Deskhand's own pages, which only the person may use.",
                    "Work in another window.");
        }
    }
}
