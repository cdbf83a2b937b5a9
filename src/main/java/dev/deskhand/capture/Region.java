package dev.deskhand.capture;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.Rect;
import dev.deskhand.core.Text;
import dev.deskhand.tool.Arguments;
import dev.deskhand.tool.SchemaType;
import java.util.Arrays;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A rectangle as a caller writes it: {@code "x,y,w,h"}, or those four numbers as a list. */
@SchemaType("string")
public record Region(Rect bounds) {
    private static final int LIMIT = 1_000_000;
    private static final String NUMBER = "\\s*(-?\\d{1,7})(?:\\.0+)?\\s*";
    private static final Pattern FORM =
            Pattern.compile("\\s*[\\[(]?" + String.join(",", Collections.nCopies(4, NUMBER)) + "[\\])]?\\s*");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Region of(JsonNode given) {
        String text = given.isString() ? given.asString() : given.toString();
        Matcher numbers = FORM.matcher(text);
        if (text.length() > 100 || !numbers.matches()) {
            throw refusal(text, "is not four whole numbers");
        }
        int[] parts = IntStream.rangeClosed(1, 4)
                .map(i -> Integer.parseInt(numbers.group(i)))
                .toArray();
        if (parts[2] < 1 || parts[3] < 1) {
            throw refusal(text, "has a width or height below 1");
        }
        if (Arrays.stream(parts).anyMatch(part -> Math.abs(part) > LIMIT)) {
            throw refusal(text, "has a number beyond " + LIMIT);
        }
        return new Region(new Rect(parts[0], parts[1], parts[2], parts[3]));
    }

    private static DeskhandException refusal(String text, String problem) {
        return Arguments.invalid(
                "region " + Text.quote(text) + " " + problem + ".",
                "Write \"x,y,w,h\" in screen coordinates, such as \"0,0,800,600\".");
    }
}
