package dev.deskhand.desktop;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.Text;

/** The outcome of trying a capability. It is served without a token, so it holds nothing from the screen. */
public record Probe(boolean ok, String state, String detail, String remedy) {
    public static Probe ok(String state, String detail) {
        return new Probe(true, state, detail, "None needed.");
    }

    public static Probe failed(DeskhandException cause) {
        return new Probe(false, Text.wireName(cause.code()), cause.detail(), cause.hint());
    }
}
