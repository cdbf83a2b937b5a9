package dev.deskhand.act;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.deskhand.capture.WindowName;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The parameters that say where input goes, shared by the input tools. */
record Aim(
        @JsonPropertyDescription("Id, title or app. Default: the last one used") @Nullable
        WindowName window,

        @Nullable Double x,
        @Nullable Double y,

        @JsonPropertyDescription("What x and y count in. Default image") @Nullable
        Space space,

        @JsonPropertyDescription("The image's id. Default: the latest") @Size(max = 40) @Nullable
        String observation,

        @JsonPropertyDescription("Text that the title must contain") @Size(max = 1000) @Nullable
        String expectWindow) {

    enum Space {
        IMAGE,
        WINDOW,
        SCREEN
    }

    static Aim at(@Nullable WindowName window, @Nullable String expectWindow) {
        return new Aim(window, null, null, null, null, expectWindow);
    }

    boolean hasPoint() {
        return x != null || y != null;
    }
}
