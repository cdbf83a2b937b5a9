package dev.deskhand.desktop;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.Rect;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A desktop's accessibility trees. */
public interface Elements {
    /** Fails with {@code unsupported}, saying how to switch accessibility on, if the window has no tree. */
    OfWindow of(Window window, Deadline deadline);

    /** Reads something that belongs to no application, so that the code is warm when a window is first read. */
    Element rehearse(Deadline deadline);

    /**
     * What was read of a window.
     *
     * @param partial whether time or a limit ran out, so that elements may be missing
     */
    record Tree(Element root, boolean partial) {}

    /**
     * One window's elements, by id. An app that does not answer gives {@code timeout}. A method that changes something
     * tells whether the app accepted; only reading it back tells whether it happened.
     */
    interface OfWindow {
        /** What is shown or scrolled out of view, open menus included. Of a table, the part in view. */
        Tree read(Duration limit);

        /** Empty if it has gone. */
        Optional<Element> read(String id);

        /** The table with these cells as its rows. */
        Element read(String tableId, CellRange range);

        Optional<String> valueOfCell(String id);

        /** In screen units; an element that has no place on the screen is left out. */
        Map<String, Rect> bounds(List<String> ids);

        /** The names of its actions, the default one first. */
        List<String> actions(String id);

        boolean perform(String id, int action);

        boolean setText(String id, String text);

        boolean insertAtCaret(String id, String text);

        boolean setNumber(String id, double number);

        /** A combo box's choices, also while it is closed. */
        List<Element> options(String id);

        boolean choose(String id, Element option, int index);

        /** Gives it the keyboard within its window, with the caret at its end. */
        boolean focus(String id);

        /** Whether it had to ask for scrolling, which may still be under way. */
        boolean scrollIntoView(String id);

        /** Whether an action may show in the tree only some hundred milliseconds later. */
        boolean lags();

        boolean isWeb();
    }
}
