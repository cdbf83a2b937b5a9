package dev.deskhand.capture;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.deskhand.core.Text;
import dev.deskhand.imaging.Grid;
import dev.deskhand.imaging.Renderer;
import dev.deskhand.tool.Arguments;
import dev.deskhand.tool.SchemaType;
import tools.jackson.databind.JsonNode;

/** The {@code grid} parameter: a spacing in image pixels, where {@code true} means the usual one and 0 none. */
@SchemaType("integer")
record GridSpacing(int pixels) {
    private static final int USUAL = 100;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static GridSpacing of(JsonNode given) {
        String text = given.isValueNode() ? given.asString() : given.toString();
        int pixels = text.matches("\\d{1,4}")
                ? Integer.parseInt(text)
                : text.equals("true") ? USUAL : text.equals("false") ? 0 : -1;
        if (pixels != 0 && (pixels < 20 || pixels > 2000)) {
            throw Arguments.invalid(
                    "grid must be 0, or from 20 to 2000, not " + Text.quote(text) + ".", "100 suits most pictures.");
        }
        return new GridSpacing(pixels);
    }

    Renderer.Markup markup() {
        return pixels == 0 ? Renderer.Markup.NONE : new Grid(pixels);
    }
}
