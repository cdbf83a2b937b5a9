package dev.deskhand.core;

/** A position, in screen units unless its holder says otherwise. */
public record Point(int x, int y) {
    public Point plus(int dx, int dy) {
        return new Point(x + dx, y + dy);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
