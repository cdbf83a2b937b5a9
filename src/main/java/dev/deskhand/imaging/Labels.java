package dev.deskhand.imaging;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Text on pictures, readable on any background. */
final class Labels {
    static final int HEIGHT = 15;
    private static final int PADDING = 3;
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 11);

    private Labels() {}

    static void draw(BufferedImage image, Consumer<Graphics2D> drawing) {
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setFont(FONT);
            drawing.accept(graphics);
        } finally {
            graphics.dispose();
        }
    }

    static int width(Graphics2D graphics, String text) {
        return graphics.getFontMetrics().stringWidth(text) + 2 * PADDING;
    }

    /** White text on a plate whose top left corner is at {@code x, y}. */
    static void put(Graphics2D graphics, String text, int x, int y, Color plate) {
        graphics.setColor(plate);
        graphics.fillRect(x, y, width(graphics, text), HEIGHT);
        graphics.setColor(Color.WHITE);
        graphics.drawString(text, x + PADDING, y + HEIGHT - PADDING - 1);
    }
}
