package dev.deskhand.capture;

import dev.deskhand.core.Rect;
import dev.deskhand.guard.Call;
import java.util.List;

/** Finds the controls in a picture's subject, so that {@code screenshot} can draw their refs. */
public interface Annotator {
    /**
     * One control.
     *
     * @param bounds in screen units
     */
    record Mark(String ref, String description, Rect bounds) {}

    List<Mark> marks(Subject subject, Call call);
}
