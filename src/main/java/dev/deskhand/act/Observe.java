package dev.deskhand.act;

/** What an action's reply shows. */
enum Observe {
    CHANGES,
    NONE,
    SCREENSHOT,
    FULL
}
