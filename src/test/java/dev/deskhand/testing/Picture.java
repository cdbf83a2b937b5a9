package dev.deskhand.testing;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;

/** An image of a reply, decoded by ImageIO. */
public record Picture(JsonNode json, BufferedImage pixels) {
    public static Picture of(JsonNode image) {
        return new Picture(
                image, decode(Base64.getDecoder().decode(image.get("data").asString())));
    }

    public static BufferedImage decode(byte[] bytes) {
        return Unchecked.get(() -> ImageIO.read(new ByteArrayInputStream(bytes)));
    }

    public static int[] rgb(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** The box around the pixels of exactly this colour, as a model would find a thing by eye. */
    public Rect find(String colour) {
        int wanted = 0xFF000000 | Integer.parseInt(colour, 16);
        int[] all = rgb(pixels);
        Rect box = Rect.EMPTY;
        for (int i = 0; i < all.length; i++) {
            box = all[i] == wanted ? box.union(new Rect(i % pixels.getWidth(), i / pixels.getWidth(), 1, 1)) : box;
        }
        return box;
    }

    public Point origin() {
        return new Point(json.get("origin_x").asInt(), json.get("origin_y").asInt());
    }

    public Path path() {
        return Path.of(json.get("path").asString());
    }
}
