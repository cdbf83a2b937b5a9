package dev.deskhand.capture;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An image or a reading that a conversation was shown.
 *
 * @param mapping null for a contact sheet or a text, on which no point is a target
 */
public record Observation(
        String id, Subject subject, @Nullable Mapping mapping, boolean withCursor, Instant takenAt) {}
