package dev.deskhand.imaging;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Supplier;

/** Many frames in one picture, in reading order, each under its label and with what changed outlined. */
public final class ContactSheet {
    public static final int MAX_TILES = 20;
    private static final int GAP = 4;
    private static final int LABEL_WIDTH = 100;
    private static final Color BACKGROUND = new Color(0x202830);
    private static final Color OUTLINE = new Color(0xFF2D87);

    /**
     * One frame on a sheet.
     *
     * @param picture loaded only when it is drawn, so that one frame is in memory at a time
     * @param changed in the pixels of a frame; may be empty
     */
    public record Tile(String label, Supplier<Raster> picture, Rect changed) {}

    private ContactSheet() {}

    /**
     * Lays the tiles out as large as the limits allow.
     *
     * @param frame the size of a frame; a tile is never larger
     */
    public static Raster of(List<Tile> tiles, Rect frame, int maxPixels) {
        int columns = (int) Math.max(
                1, Math.min(tiles.size(), Math.round(Math.sqrt(tiles.size() * 1.6 * frame.height() / frame.width()))));
        int rows = (tiles.size() + columns - 1) / columns;
        double shrink = 1;
        while (shrink > 0.02 && !fits(frame.scaled(shrink), columns, rows, maxPixels)) {
            shrink *= 0.98;
        }
        Rect tile = frame.scaled(shrink);
        Rect cell = cell(tile);
        BufferedImage sheet =
                new BufferedImage(columns * cell.width() + GAP, rows * cell.height() + GAP, BufferedImage.TYPE_INT_RGB);
        Labels.draw(sheet, graphics -> {
            graphics.setColor(BACKGROUND);
            graphics.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
            for (int i = 0; i < tiles.size(); i++) {
                Point corner = new Point(GAP + i % columns * cell.width(), GAP + i / columns * cell.height());
                drawTile(graphics, tiles.get(i), tile.moved(corner.x(), corner.y() + Labels.HEIGHT), frame);
            }
        });
        return Raster.of(sheet);
    }

    private static void drawTile(Graphics2D graphics, Tile tile, Rect place, Rect frame) {
        Raster picture = tile.picture().get();
        Fit fit = Fit.within(picture.width(), picture.height(), (long) place.width() * place.height());
        Raster small = new Scaler(picture.width(), picture.height(), fit).scale(picture);
        graphics.drawImage(small.toImage(), place.x(), place.y(), null);
        Labels.put(graphics, tile.label(), place.x(), place.y() - Labels.HEIGHT, BACKGROUND);
        if (tile.changed().hasArea()) {
            Rect box = tile.changed().scaled((double) fit.width() / frame.width());
            graphics.setColor(OUTLINE);
            graphics.drawRect(place.x() + box.x() - 1, place.y() + box.y() - 1, box.width() + 1, box.height() + 1);
        }
    }

    private static boolean fits(Rect tile, int columns, int rows, int maxPixels) {
        long width = (long) columns * cell(tile).width() + GAP;
        long height = (long) rows * cell(tile).height() + GAP;
        return width <= Fit.MAX_SIDE && height <= Fit.MAX_SIDE && (maxPixels == 0 || width * height <= maxPixels);
    }

    private static Rect cell(Rect tile) {
        return new Rect(0, 0, Math.max(LABEL_WIDTH, tile.width()) + GAP, tile.height() + Labels.HEIGHT + GAP);
    }
}
