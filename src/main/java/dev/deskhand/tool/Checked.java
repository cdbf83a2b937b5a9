package dev.deskhand.tool;

/** Arguments with rules that no annotation can state. They are checked on binding, so also before a batch begins. */
public interface Checked {
    /** Throws {@code invalid_argument} or {@code target_required}. */
    void check();
}
