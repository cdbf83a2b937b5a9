package dev.deskhand.settings;

/** How much agents may do. */
public enum Mode {
    DISABLED,
    READONLY,
    MANUAL,
    AUTO
}
