package dev.deskhand.imaging;

import dev.deskhand.core.Rect;
import java.awt.Color;
import java.util.Map;

/** Outlines with labels. The rectangles are in the source picture's pixels. */
public record Boxes(Map<String, Rect> byLabel) implements Renderer.Markup {
    private static final Color LINE = new Color(0, 90, 220, 170);
    private static final Color PLATE = new Color(0, 60, 160, 210);

    @Override
    public Raster apply(Raster picture, Fit fit) {
        return picture.drawn(graphics -> byLabel.forEach((label, source) -> {
            Rect box = source.scaled(1 / fit.scale());
            graphics.setColor(LINE);
            graphics.drawRect(box.x(), box.y(), box.width() - 1, box.height() - 1);
            // At the top right, where it hides least of a control's own text.
            Labels.put(
                    graphics,
                    label,
                    Math.max(box.x(), box.right() - Labels.width(graphics, label)),
                    Math.max(0, box.y() - Labels.HEIGHT / 2),
                    PLATE);
        }));
    }
}
