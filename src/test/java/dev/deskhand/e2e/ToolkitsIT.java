package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Rect;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Pantry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same form in each toolkit, by names and refs alone. */
class ToolkitsIT extends OnSharedDesktop {
    @ParameterizedTest
    @ValueSource(strings = {"gtk3", "gtk4", "qt"})
    void fillsAFormAndUsesAMenuAndADialog(String toolkit) {
        try (Pantry pantry = Pantry.launch(stage, agent, toolkit, "")) {
            assertThat(agent.post("/windows/state").text())
                    .contains(
                            "textbox \"Item\" = \"\"",
                            "password \"Secret\"",
                            "checkbox \"Organic\" unchecked",
                            "combobox \"Size\" = \"Small\"")
                    .doesNotContain("hunter2", "text \"Item\"", "Rename");
            set("Item", "lé天🍒");
            agent.post("/input/type", "name", "Item", "text", " Привет").ok();
            pantry.awaitLast("item lé天🍒 Привет");
            set("Organic", true);
            set("Amount", 7);
            set("Size", "Large");
            assertThat(pantry.told()).contains("organic True", "amount 7").endsWith("size Large");

            agent.post("/input/value", "name", "Amount", "value", 70)
                    .refused("invalid_argument", "\"10\"", "old value is in place");
            pantry.awaitLast("amount 7");
            agent.post("/input/value", "name", "Item", "value", "x".repeat(30))
                    .refused("invalid_argument", "old value is in place");
            pantry.awaitLast("item lé天🍒 Привет");

            assertThat(agent.post("/input/click", "name", "File").text()).contains("menuitem \"Rename\"");
            agent.post("/input/click", "name", "Rename").ok();
            agent.post("/wait", "window", "Rename", "name", "New name").ok();
            agent.post("/input/click", "window", "Pantry", "name", "Order").refused("wrong_window", "Rename");
            set("New name", "Larder");
            agent.post("/input/click", "name", "OK").ok();
            pantry.awaitLast("renamed Larder");
            assertThat(pantry.told()).doesNotContain("order");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "gtk3,GDK_SCALE=1",
        "gtk3,GDK_SCALE=2",
        "gtk4,GDK_SCALE=1",
        "gtk4,GDK_SCALE=2",
        "qt,QT_SCALE_FACTOR=1",
        "qt,QT_SCALE_FACTOR=2"
    })
    void realClicksReachElementsAtAnyPositionAndScaleAlsoOutOfView(String toolkit, String scale) {
        try (Pantry pantry = Pantry.launch(stage, agent, toolkit, scale)) {
            agent.post("/windows/arrange", "action", "move", "x", 333, "y", 17).ok();
            agent.post("/input/click", "name", "Order", "delivery", "foreground")
                    .ok();
            pantry.awaitLast("order");
            agent.post("/input/click", "name", "Far", "delivery", "foreground").ok();
            pantry.awaitLast("far");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gtk3", "gtk4", "qt"})
    void backgroundDeliveryLeavesThePointerAndTheFocusAlone(String toolkit) {
        try (Pantry pantry = Pantry.launch(stage, agent, toolkit, "")) {
            open("Mine", new Rect(0, 0, 1800, 1000));
            operator.set("steal_focus", false).ok();
            String pointer = stage.run("xdotool", "getmouselocation");
            agent.post("/input/value", "window", "Pantry", "name", "Item", "value", "Café")
                    .ok();
            agent.post("/input/type", "name", "Item", "text", " 你好").ok();
            pantry.awaitLast("item Café 你好");
            assertThat(agent.post("/input/click", "name", "Order")
                            .ok()
                            .get("delivery")
                            .asString())
                    .isEqualTo("background");
            pantry.awaitLast("order");
            agent.post("/input/click", "name", "Order", "click_count", 2, "delivery", "background")
                    .refused("unsupported");

            assertThat(stage.run("xdotool", "getmouselocation")).isEqualTo(pointer);
            assertThat(stage.run("xdotool", "getactivewindow", "getwindowname")).isEqualTo("Mine\n");
        }
    }

    @Test
    void aKeyAimedAtAButtonThatCannotTakeFocusDoesNotClickIt() {
        try (Pantry pantry = Pantry.launch(stage, agent, "gtk4", "")) {
            agent.post("/input/key", "name", "Organic", "key", "tab").refused("unsupported", "only by a click");

            assertThat(pantry.told()).isEmpty();
        }
    }

    private void set(String name, Object value) {
        assertThat(agent.post("/input/value", "name", name, "value", value)
                        .ok()
                        .get("effect")
                        .asString())
                .as(name)
                .isEqualTo("confirmed");
    }
}
