package dev.deskhand.platform.linux.atspi;

import dev.deskhand.desktop.Role;
import dev.deskhand.desktop.State;
import java.util.EnumSet;
import java.util.Set;

/** An accessible's states, as AT-SPI numbers them. */
record StateSet(long bits) {
    static final int ACTIVE = 1;
    static final int CHECKED = 4;
    static final int DEFUNCT = 6;
    static final int EDITABLE = 7;
    static final int ENABLED = 8;
    static final int EXPANDABLE = 9;
    static final int EXPANDED = 10;
    static final int FOCUSED = 12;
    static final int MULTI_LINE = 17;
    static final int PRESSED = 20;
    static final int SELECTED = 23;
    static final int SENSITIVE = 24;
    static final int SHOWING = 25;
    static final int VERTICAL = 29;
    static final int VISIBLE = 30;
    static final int MANAGES_DESCENDANTS = 31;
    static final int INDETERMINATE = 32;

    /** An error reads as defunct. */
    static StateSet of(Fields reply) {
        Fields words = reply.inner(0);
        return new StateSet(
                reply.isEmpty()
                        ? 1L << DEFUNCT
                        : Integer.toUnsignedLong(words.number(0)) | (long) words.number(1) << 32);
    }

    boolean has(int state) {
        return (bits >>> state & 1) != 0;
    }

    Set<State> translate(AtspiRole of, Role role, boolean offscreen) {
        boolean checked = has(CHECKED) || (role == Role.TOGGLE && has(PRESSED));
        boolean mixed = has(INDETERMINATE) && of.isCheckable();
        Set<State> states = EnumSet.noneOf(State.class);
        addIf(states, State.MIXED, mixed);
        addIf(states, State.CHECKED, checked && !mixed);
        addIf(states, State.UNCHECKED, !checked && !mixed && of.isCheckable());
        addIf(states, State.SELECTED, has(SELECTED));
        addIf(states, State.EXPANDED, has(EXPANDED));
        addIf(states, State.COLLAPSED, has(EXPANDABLE) && !has(EXPANDED) && role != Role.COMBOBOX);
        addIf(states, State.DISABLED, role.isControl() && !has(SENSITIVE) && !has(ENABLED));
        addIf(states, State.READONLY, role == Role.TEXTBOX && !has(EDITABLE));
        addIf(states, State.MULTILINE, role == Role.TEXTBOX && has(MULTI_LINE));
        addIf(states, State.FOCUSED, has(FOCUSED) && role != Role.GROUP);
        addIf(states, State.OFFSCREEN, offscreen);
        return states;
    }

    private static void addIf(Set<State> states, State state, boolean holds) {
        if (holds) {
            states.add(state);
        }
    }
}
