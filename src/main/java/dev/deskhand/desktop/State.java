package dev.deskhand.desktop;

/** What holds of an element. */
public enum State {
    CHECKED,
    UNCHECKED,
    MIXED,
    SELECTED,
    EXPANDED,
    COLLAPSED,
    DISABLED,
    READONLY,
    MULTILINE,
    FOCUSED,
    /** Scrolled out of view. */
    OFFSCREEN
}
