package dev.deskhand.capture;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.deskhand.core.Text;
import dev.deskhand.tool.Arguments;
import jakarta.validation.constraints.Min;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parameters that say what to picture, shared by screenshots and bursts. */
record View(
        @JsonPropertyDescription(
                "Default: follows from display, region or window, else screen, the main display. select: the person drags a rectangle")
        @Nullable
        Kind mode,

        @JsonPropertyDescription("From list_displays") @Min(1) @Nullable
        Integer display,

        @JsonPropertyDescription("\"x,y,w,h\" in screen coordinates") @Nullable
        Region region,

        @JsonPropertyDescription("Id, title or app; may be covered") @Nullable
        WindowName window,

        @Nullable Boolean includeCursor) {

    enum Kind {
        SCREEN,
        DISPLAY,
        REGION,
        WINDOW,
        SELECT
    }

    /** The mode as given or implied. A parameter that it would ignore is a mistake. */
    Kind kind() {
        Map<Kind, @Nullable Object> parameters = new EnumMap<>(Kind.class);
        parameters.put(Kind.DISPLAY, display);
        parameters.put(Kind.REGION, region);
        parameters.put(Kind.WINDOW, window);
        parameters.values().removeIf(Objects::isNull);
        Kind kind = mode != null
                ? mode
                : parameters.isEmpty()
                        ? Kind.SCREEN
                        : parameters.keySet().iterator().next();
        for (Kind given : parameters.keySet()) {
            if (given != kind) {
                throw Arguments.invalid(
                        Text.wireName(given) + " does not go with " + (mode == null ? "" : "mode ")
                                + Text.wireName(kind) + ".",
                        "Give one of display, region and window, and leave mode out.");
            }
        }
        if ((kind == Kind.DISPLAY || kind == Kind.REGION) && parameters.isEmpty()) {
            throw Arguments.invalid(
                    "mode " + Text.wireName(kind) + " needs " + Text.wireName(kind) + ".",
                    "list_displays gives each display's index and rectangle.");
        }
        return kind;
    }

    boolean withCursor() {
        return Boolean.TRUE.equals(includeCursor);
    }
}
