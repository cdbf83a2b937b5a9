package dev.deskhand.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Rect;
import dev.deskhand.desktop.CellRange;
import dev.deskhand.desktop.Element;
import dev.deskhand.desktop.Role;
import dev.deskhand.desktop.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TreeTest {
    private static final Window WINDOW =
            new Window(1, "W", "app", 1, "", Rect.EMPTY, true, false, false, 0, false, false);

    private final Random random = new Random(4);
    private final TreeText text = new TreeText(WINDOW, new Refs());

    @Test
    void aDiffAppliedToTheOldLinesGivesTheNewOnes() {
        for (int i = 0; i < 300; i++) {
            List<Line> before = randomLines();
            List<Line> after = randomLines();
            Map<String, String> shown = byRef(before);
            for (String change : TreeDiff.between(before, after, false, text)) {
                String[] parts = change.split(" ", 3);
                assertThat(shown.containsKey(parts[1])).as(change).isEqualTo(!parts[0].equals("+"));
                shown.compute(parts[1], (ref, old) -> parts[0].equals("-") ? null : parts[2]);
            }

            assertThat(shown).isEqualTo(byRef(after));
            assertThat(TreeDiff.between(before, after, true, text)).noneMatch(change -> change.startsWith("-"));
        }
    }

    @Test
    void aCutTreeKeepsItsBudgetItsOrderAndEachLinesParents() {
        for (int i = 0; i < 300; i++) {
            List<Line> lines = randomLines();
            int budget = 20 + random.nextInt(600);
            TreeText.Written written = text.write(lines, budget, element -> "");

            assertThat(written.text().length()).isLessThanOrEqualTo(budget);
            assertThat(written.text().lines()).hasSize(lines.size() - written.omitted());
            assertThat(written.shown())
                    .isEqualTo(lines.stream().filter(written.shown()::contains).toList());
            assertThat(written.shown())
                    .allMatch(line -> line.parent() < 0 || written.shown().contains(lines.get(line.parent())));
        }
    }

    @Test
    void layoutAndRepeatedTextAreDropped() {
        Element label = Element.leaf("l", Role.TEXT, "Item", null);
        Element button = Element.leaf("b", Role.BUTTON, "", null)
                .with("", List.of(Element.leaf("t", Role.TEXT, "Order\uFFFC", null)));
        Element box = Element.leaf("g", Role.GROUP, "", null)
                .with("", List.of(label, Element.leaf("f", Role.TEXTBOX, "Item", "a\"\nb"), button));

        assertThat(text.write(Lines.of(Outline.of(box.with("", List.of(box))).children(), 100), 1000, element -> "")
                        .text())
                .isEqualTo(" e1 textbox \"Item\" = \"a\\\"\\nb\"\n e2 button \"Order\"");
    }

    @Test
    void aCellRangeReadsBack() {
        assertThat(CellRange.parse("$aa$10:B2")).hasValue(new CellRange(1, 1, 9, 26));
        for (int i = 0; i < 2000; i++) {
            int row = random.nextInt(1_048_576);
            int column = random.nextInt(16_000);
            CellRange range = new CellRange(row, column, row + random.nextInt(50), column + random.nextInt(50));

            assertThat(CellRange.parse(range.toString())).hasValue(range);
        }
    }

    private Map<String, String> byRef(List<Line> lines) {
        return lines.stream()
                .map(line -> text.withRef(line).split(" ", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    private List<Line> randomLines() {
        List<Element> top = new ArrayList<>();
        for (int id = 0; id < 20; id++) {
            if (random.nextInt(4) > 0) {
                Element element = Element.leaf(
                        "n" + id, Role.ITEM, "name\n" + id, random.nextInt(5) == 0 ? "v" + random.nextInt(3) : null);
                boolean adopts = !top.isEmpty() && random.nextInt(3) == 0;
                top.add(adopts ? element.with(element.name(), List.of(top.remove(top.size() - 1))) : element);
            }
        }
        return Lines.of(top, 100);
    }
}
