package dev.deskhand.act;

import static java.util.Objects.requireNonNullElse;

import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.Point;
import dev.deskhand.desktop.Key;
import dev.deskhand.desktop.Role;
import dev.deskhand.observe.Reading;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one call has sent and seen so far, from which its reply or its error says no more than is known. */
final class Evidence {
    boolean sentAny;
    /** A sentence on how far a text got. */
    String progress = "";

    String typed = "";

    @Nullable
    Key lastKey;
    /** Where the pointer acted, if it did. */
    @Nullable
    Point point;

    private boolean readBack;

    /** Notes that the wanted state has been read back. Always true. */
    boolean confirm() {
        readBack = true;
        return true;
    }

    /** Typed text counts as read back when a field has gained it. */
    boolean isConfirmed(@Nullable Aftermath aftermath) {
        return readBack
                || (aftermath != null
                        && !typed.isEmpty()
                        && occurrences(aftermath.readingAfter()) > occurrences(aftermath.readingBefore()));
    }

    boolean endedWithEnter() {
        return lastKey == Key.Named.ENTER;
    }

    boolean typedWithKeys() {
        return !typed.isEmpty() && lastKey != null;
    }

    /** Adds to an error what the caller must know: whether any input went. */
    DeskhandException explain(DeskhandException error) {
        return sentAny
                ? error.adding("The input was possibly delivered, in whole or in part." + progress)
                        .with("possibly_delivered", true)
                : error;
    }

    private long occurrences(Optional<Reading> reading) {
        return reading.stream()
                .flatMap(whole -> whole.root().flattened().stream())
                .filter(field -> field.role() == Role.TEXTBOX)
                .map(field -> requireNonNullElse(field.value(), ""))
                .mapToLong(value -> value.length() - value.replace(typed, "").length())
                .sum();
    }
}
