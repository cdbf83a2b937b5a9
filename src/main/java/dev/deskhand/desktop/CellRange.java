package dev.deskhand.desktop;

import dev.deskhand.core.Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A block of a table's cells, counted from 0, with its last row and column in it. */
public record CellRange(int firstRow, int firstColumn, int lastRow, int lastColumn) {
    private static final Pattern FORM =
            Pattern.compile("\\$?([A-Za-z]{1,3})\\$?([1-9]\\d{0,7})(?::\\$?([A-Za-z]{1,3})\\$?([1-9]\\d{0,7}))?");

    /** Reads "B3" or "A1:D20". */
    public static Optional<CellRange> parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        int corner = parts.group(3) == null ? 1 : 3;
        int[] rows = {Integer.parseInt(parts.group(2)) - 1, Integer.parseInt(parts.group(corner + 1)) - 1};
        int[] columns = {column(parts.group(1)), column(parts.group(corner))};
        Arrays.sort(rows);
        Arrays.sort(columns);
        return Optional.of(new CellRange(rows[0], columns[0], rows[1], columns[1]));
    }

    public static String columnName(int column) {
        return (column < 26 ? "" : columnName(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    public static String cellName(int row, int column) {
        return columnName(column) + (row + 1);
    }

    public long size() {
        return Math.max(0, lastRow - firstRow + 1L) * Math.max(0, lastColumn - firstColumn + 1L);
    }

    public CellRange within(int rows, int columns) {
        return new CellRange(firstRow, firstColumn, Math.min(lastRow, rows - 1), Math.min(lastColumn, columns - 1));
    }

    @Override
    public String toString() {
        return cellName(firstRow, firstColumn) + ":" + cellName(lastRow, lastColumn);
    }

    private static int column(String letters) {
        return Text.lower(letters).chars().reduce(0, (sum, letter) -> sum * 26 + letter - 'a' + 1) - 1;
    }
}
