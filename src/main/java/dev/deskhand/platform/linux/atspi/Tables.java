package dev.deskhand.platform.linux.atspi;

import dev.deskhand.core.Rect;
import dev.deskhand.core.Text;
import dev.deskhand.desktop.CellRange;
import dev.deskhand.desktop.Role;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads tables by row and column. A sheet claims two billion children, and asking for them hangs Calc. */
final class Tables {
    private static final int SHEET_COLUMNS = 1000;
    private static final int ROWS_WITHOUT_LOOKING = 40;
    private static final int MAX_ROWS_IN_VIEW = 150;
    private static final int MAX_COLUMNS_IN_VIEW = 60;

    private final Calls calls;
    private final Toolkit toolkit;
    private final Known known;
    private final Consumer<Node> visit;

    Tables(Calls calls, Toolkit toolkit, Known known, Consumer<Node> visit) {
        this.calls = calls;
        this.toolkit = toolkit;
        this.known = known;
        this.visit = visit;
    }

    /** The row and the column of a key made here, or nothing for an ordinary path. A row stands on its first cell. */
    static int[] place(String key) {
        int mark = key.indexOf('#');
        return mark < 0
                ? new int[0]
                : Arrays.copyOf(
                        Arrays.stream(key.substring(mark + 1).split(",", -1))
                                .mapToInt(Integer::parseInt)
                                .toArray(),
                        2);
    }

    /** @param asked null for the part in view */
    void read(Node table, @Nullable CellRange asked) {
        calls.get(
                table.path,
                "Table.NRows",
                rows -> calls.get(table.path, "Table.NColumns", columns -> {
                    int rowCount = rows.number(0);
                    int columnCount = columns.number(0);
                    table.role = columnCount >= SHEET_COLUMNS ? Role.SHEET : Role.TABLE;
                    Consumer<CellRange> fill = range -> fill(table, range.within(rowCount, columnCount), rowCount);
                    if (asked != null) {
                        fill.accept(asked);
                    } else if (table.role == Role.TABLE && rowCount <= ROWS_WITHOUT_LOOKING) {
                        fill.accept(new CellRange(0, 0, rowCount - 1, MAX_COLUMNS_IN_VIEW - 1));
                    } else {
                        findInView(table, fill);
                    }
                }));
    }

    private void findInView(Node table, Consumer<CellRange> then) {
        calls.call(
                table.path,
                "Component.GetExtents(u)",
                reply -> {
                    Rect area = reply.inner(0).rect();
                    // A list's top edge is its header, where there is no cell.
                    int top = area.y() + (table.role == Role.SHEET || toolkit == Toolkit.ATK ? 2 : 30);
                    cellAt(
                            table,
                            area.x() + 2,
                            top,
                            first -> cellAt(table, area.right() - 3, area.bottom() - 3, last -> {
                                int row = first.map(CellRange::firstRow).orElse(0);
                                int column = table.role == Role.SHEET
                                        ? first.map(CellRange::firstColumn).orElse(0)
                                        : 0;
                                int lastRow = last.map(CellRange::firstRow)
                                        .filter(found -> found >= row)
                                        .orElse(row + ROWS_WITHOUT_LOOKING - 1);
                                int lastColumn = last.filter(found -> table.role == Role.SHEET)
                                        .map(CellRange::firstColumn)
                                        .orElse(column + 25);
                                then.accept(new CellRange(
                                        row,
                                        column,
                                        Math.min(lastRow, row + MAX_ROWS_IN_VIEW - 1),
                                        Math.min(lastColumn, column + MAX_COLUMNS_IN_VIEW - 1)));
                            }));
                },
                toolkit.coordinates());
    }

    private void cellAt(Node table, int x, int y, Consumer<Optional<CellRange>> then) {
        calls.call(
                table.path,
                "Component.GetAccessibleAtPoint(iiu)",
                found -> {
                    String cell = found.path(0);
                    if (cell.isEmpty()) {
                        then.accept(Optional.empty());
                    } else if (table.role == Role.SHEET) {
                        // By name: past row 131,072 a cell's index overflows.
                        calls.get(
                                cell,
                                "Accessible.Name",
                                name -> then.accept(
                                        CellRange.parse(name.text(0).replaceAll("^\\S+ (?=[A-Z]+\\d)| .*", ""))));
                    } else {
                        calls.call(
                                cell,
                                "Accessible.GetIndexInParent",
                                index -> calls.call(
                                        table.path,
                                        "Table.GetRowAtIndex(i)",
                                        row -> then.accept(
                                                Optional.of(new CellRange(row.number(0), 0, row.number(0), 0))
                                                        .filter(at -> at.firstRow() >= 0)),
                                        Math.max(0, index.number(0))));
                    }
                },
                x,
                y,
                toolkit.coordinates());
    }

    private void fill(Node table, CellRange range, int rowCount) {
        boolean sheet = table.role == Role.SHEET;
        if (range.size() == 0) {
            table.extent = Text.count(rowCount, "row");
        } else if (sheet || range.firstRow() > 0 || range.lastRow() < rowCount - 1) {
            table.extent = sheet
                    ? range.toString()
                    : "rows " + (range.firstRow() + 1) + "-" + (range.lastRow() + 1) + " of " + rowCount;
        }
        for (int column = range.firstColumn(); !sheet && column <= range.lastColumn(); column++) {
            calls.call(table.path, "Table.GetColumnHeader(i)", header -> addHeader(table, header.path(0)), column);
        }
        for (int row = range.firstRow(); row <= range.lastRow(); row++) {
            Node line = table.addChild(table.key + "#" + row, "");
            line.role = Role.ROW;
            line.name = sheet ? Integer.toString(row + 1) : "";
            for (int column = range.firstColumn(); column <= range.lastColumn(); column++) {
                Node cell = line.addChild(line.key + "," + column, "");
                if (sheet) {
                    cell.role = Role.CELL;
                    cell.name = CellRange.cellName(row, column);
                    known.cellPath(cell.key)
                            .ifPresentOrElse(
                                    path -> readValue(
                                            cell,
                                            path,
                                            () -> locate(table, cell, found -> readValue(cell, found, () -> {}))),
                                    () -> locate(table, cell, found -> readValue(cell, found, () -> {})));
                } else {
                    locate(table, cell, path -> {
                        cell.path = path;
                        visit.accept(cell);
                    });
                }
            }
        }
    }

    private void addHeader(Node table, String path) {
        if (!path.isEmpty()) {
            Node header = new Node(path, path, table);
            table.children.add(
                    (int) table.children.stream()
                            .filter(child -> child.role != Role.ROW)
                            .count(),
                    header);
            visit.accept(header);
        }
    }

    private void locate(Node table, Node cell, Consumer<String> then) {
        int[] place = place(cell.key);
        calls.call(
                table.path,
                "Table.GetAccessibleAt(ii)",
                reply -> {
                    if (!reply.path(0).isEmpty()) {
                        known.noteCell(cell.key, reply.path(0));
                        then.accept(reply.path(0));
                    }
                },
                place[0],
                place[1]);
    }

    private void readValue(Node cell, String path, Runnable ifGone) {
        calls.call(
                path,
                "Text.GetText(ii)",
                reply -> {
                    if (reply.isEmpty()) {
                        ifGone.run();
                    } else {
                        cell.value = reply.text(0);
                    }
                },
                0,
                -1);
    }
}
