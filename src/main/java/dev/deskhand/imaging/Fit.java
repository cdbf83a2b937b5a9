package dev.deskhand.imaging;

/**
 * The size of a scaled picture. One {@code scale} holds for both axes: an image pixel covers that many source pixels
 * each way, even where that leaves a sliver of the last row or column short or unused.
 */
public record Fit(int width, int height, double scale) {
    public static final int MAX_SIDE = 2000;

    /** The largest fit within {@code maxPixels} and {@link #MAX_SIDE}; 0 lifts both. It never enlarges. */
    public static Fit within(int width, int height, long maxPixels) {
        if (maxPixels == 0) {
            return new Fit(width, height, 1);
        }
        int longSide = Math.max(width, height);
        int shortSide = Math.min(width, height);
        double ideal = Math.sqrt((double) maxPixels * longSide / shortSide);
        for (int side = (int) Math.min(Math.min(longSide, MAX_SIDE), Math.ceil(ideal)); ; side--) {
            double scale = (double) longSide / side;
            int other = (int) Math.max(1, Math.round(shortSide / scale));
            if ((long) side * other <= maxPixels) {
                return width >= height ? new Fit(side, other, scale) : new Fit(other, side, scale);
            }
        }
    }
}
