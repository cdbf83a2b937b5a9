package dev.deskhand.core;

/** A rectangle, in screen units unless its holder says otherwise. Its right and bottom edges lie outside it. */
public record Rect(int x, int y, int width, int height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public static Rect ofEdges(int left, int top, int right, int bottom) {
        return right <= left || bottom <= top ? EMPTY : new Rect(left, top, right - left, bottom - top);
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public Point origin() {
        return new Point(x, y);
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public boolean hasArea() {
        return width > 0 && height > 0;
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    public boolean overlaps(Rect other) {
        return intersection(other).hasArea();
    }

    public Rect intersection(Rect other) {
        return ofEdges(
                Math.max(x, other.x), Math.max(y, other.y),
                Math.min(right(), other.right()), Math.min(bottom(), other.bottom()));
    }

    public Rect union(Rect other) {
        if (!hasArea() || !other.hasArea()) {
            return hasArea() ? this : other;
        }
        return ofEdges(
                Math.min(x, other.x), Math.min(y, other.y),
                Math.max(right(), other.right()), Math.max(bottom(), other.bottom()));
    }

    public Rect moved(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    /** The smallest rectangle that covers this one multiplied by {@code factor}. */
    public Rect scaled(double factor) {
        return ofEdges(
                (int) Math.floor(x * factor), (int) Math.floor(y * factor),
                (int) Math.ceil(right() * factor), (int) Math.ceil(bottom() * factor));
    }

    /** The form that the {@code region} parameter takes. */
    @Override
    public String toString() {
        return x + "," + y + "," + width + "," + height;
    }
}
