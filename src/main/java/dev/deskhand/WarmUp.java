package dev.deskhand;

import dev.deskhand.cli.Client;
import dev.deskhand.imaging.Format;
import dev.deskhand.imaging.Raster;
import dev.deskhand.imaging.Renderer;
import dev.deskhand.security.Tokens;
import dev.deskhand.settings.Json;
import dev.deskhand.tool.Arguments;
import dev.deskhand.tool.Conversations;
import dev.deskhand.tool.NoArguments;
import dev.deskhand.tool.Tool;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * An agent makes tens of calls, not thousands, so it would meet only cold code. This runs the hot paths at start, with
 * no input and without storing anything.
 */
final class WarmUp {
    private static final int ROUNDS = 6;

    private final Client service;

    WarmUp(String url, Tokens tokens, Conversations conversations) {
        service = new Client(
                url,
                Map.of(
                        "Authorization",
                        "Bearer " + tokens.agent(),
                        Conversations.HEADER,
                        conversations.rehearsalName()));
    }

    /** What needs no context, and so can run while Spring starts. */
    static void preheat() {
        Arguments.bind(Json.MAPPER.readTree("{}"), NoArguments.class);
        int width = 640;
        int height = 360;
        Random noise = new Random(1);
        int[] pixels = new int[width * height];
        Renderer renderer = new Renderer(width, height, new Renderer.Options(width * height / 3, Format.PNG, 1));
        Raster previous = null;
        for (int round = 0; round < 12; round++) {
            for (int i = round % 2 * pixels.length / 2; i < pixels.length; i += 1 + noise.nextInt(90)) {
                pixels[i] = noise.nextInt();
            }
            Raster picture = Raster.read(width, height, IntBuffer.wrap(pixels), List.of(), previous);
            renderer.render(picture, Renderer.Markup.NONE);
            previous = picture;
        }
    }

    /** Real calls through the whole stack, as a conversation whose plans to act are never carried out. */
    void rehearse() {
        for (int round = 0; round < ROUNDS; round++) {
            call("/capture", "{}");
            call("/windows", "{}");
            call("/input/click", "{\"x\":1,\"y\":1,\"observe\":\"none\"}");
            call("/input/type", "{\"window\":\"\\u0000\",\"text\":\"a\"}");
        }
    }

    private void call(String route, String arguments) {
        service.send("POST", Tool.API_ROOT + route, arguments);
    }
}
