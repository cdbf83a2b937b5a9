package dev.deskhand.imaging;

import java.awt.Color;

/** Lines every {@code spacing} image pixels, labelled in image pixels: the numbers that a click takes. */
public record Grid(int spacing) implements Renderer.Markup {
    private static final Color LINE = new Color(255, 0, 128, 120);
    private static final Color PLATE = new Color(160, 0, 80, 215);
    private static final int LEAST_LABEL_DISTANCE = 40;

    @Override
    public Raster apply(Raster picture, Fit fit) {
        int labelStep = spacing * ((LEAST_LABEL_DISTANCE + spacing - 1) / spacing);
        return picture.drawn(graphics -> {
            graphics.setColor(LINE);
            for (int x = spacing; x < picture.width(); x += spacing) {
                graphics.fillRect(x, 0, 1, picture.height());
            }
            for (int y = spacing; y < picture.height(); y += spacing) {
                graphics.fillRect(0, y, picture.width(), 1);
            }
            for (int x = labelStep; x < picture.width(); x += labelStep) {
                Labels.put(graphics, Integer.toString(x), x, 0, PLATE);
            }
            for (int y = labelStep; y < picture.height(); y += labelStep) {
                Labels.put(graphics, Integer.toString(y), 0, y, PLATE);
            }
        });
    }
}
