package dev.deskhand.desktop;

import dev.deskhand.core.Deadline;
import java.util.Optional;

/** The clipboard's text. */
public interface Clipboard {
    int MAX_CHARACTERS = 100_000;

    /** Empty if it holds no text. Fails with {@code app_denied} if its owner has marked it as a secret. */
    Optional<String> read(Deadline deadline);

    void write(String text);

    /** Whether it still holds what {@link #write} put there. */
    boolean holdsOurs();
}
