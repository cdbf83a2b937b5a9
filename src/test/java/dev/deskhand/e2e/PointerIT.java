package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.testing.Needs;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Witness;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PointerIT extends OnSharedDesktop {
    private static final Point ON_CANVAS = new Point(300, 300);

    @Test
    void aPointPickedFromAScaledImageLandsOnIt() {
        Witness witness = open("Canvas", new Rect(20, 20, 1850, 1000));
        for (Point place : List.of(new Point(3, 3), new Point(901, 457), new Point(1835, 880))) {
            Rect mark = witness.mark(place.x(), place.y(), 5, "00aa55");
            Point seen = agent.post("/capture").picture().find("00aa55").centre();
            agent.post("/input/click", "x", seen.x(), "y", seen.y()).ok();

            assertThat(mark.contains(witness.awaitPoint("button-release"))).isTrue();
        }
    }

    @Test
    void buttonsCountsModifiersAndPressTimeArrive() {
        Witness witness = open("Canvas", LEFT);
        click(ON_CANVAS, "button", "right").ok();
        click(ON_CANVAS, "button", "middle", "hold_keys", "[\"ctrl\", \"Shift\"]")
                .ok();
        click(ON_CANVAS, "click_count", 2).ok();

        assertThat(witness.received("2?button-press", "button", "modifiers"))
                .containsExactly(
                        "button-press 3",
                        "button-press 2 shift+ctrl",
                        "button-press 1",
                        "button-press 1",
                        "2button-press 1");

        Witness other = open("Other", RIGHT);
        agent.post("/input/click", "window", "Other", "space", "window", "x", 50, "y", 60, "press_ms", 400)
                .ok();
        JsonNode down = other.await("button-press");
        assertThat(new Point(down.get("x").asInt(), down.get("y").asInt()))
                .isEqualTo(frameOf("Other").origin().plus(50, 60));
        assertThat(other.await("button-release").get("nanos").asLong()
                        - down.get("nanos").asLong())
                .isGreaterThan(200_000_000);
    }

    @Test
    void leftIsThePrimaryButtonOnALeftHandedMouse() {
        Needs.programs("xmodmap");
        Witness witness = open("Canvas", LEFT);
        stage.run("xmodmap", "-e", "pointer = 3 2 1");
        try {
            click(ON_CANVAS).ok();
            assertThat(witness.received("button-press", "button")).containsExactly("button-press 1");
        } finally {
            stage.run("xmodmap", "-e", "pointer = default");
        }
    }

    @Test
    void aClickOnACoveredWindowReachesItsControl() {
        Witness under = open("Under", LEFT);
        Rect mark = under.mark(200, 200, 20, "00aa55");
        Witness over = open("Over", OVER_LEFT);
        Point seen = agent.post("/capture", "window", "Under")
                .picture()
                .find("00aa55")
                .centre();
        JsonNode report =
                agent.post("/input/click", "x", seen.x(), "y", seen.y()).ok();

        assertThat(under.awaitPoint("button-press")).isEqualTo(mark.centre());
        assertThat(over.received("button-.*")).isEmpty();
        assertThat(report.get("focus_before")).isEqualTo(agent.window("Over").get("id"));
        assertThat(report.get("focus_after")).isEqualTo(agent.window("Under").get("id"));
    }

    @Test
    void aDragStartsAtItsStartAndHoldsItsKeys() {
        Witness witness = open("Canvas", LEFT);
        agent.post(
                        "/input/drag",
                        "space",
                        "screen",
                        "x",
                        150,
                        "y",
                        200,
                        "to_x",
                        501,
                        "to_y",
                        333,
                        "hold_keys",
                        List.of("ctrl"))
                .ok();

        assertThat(witness.received("button-.*", "x", "y", "modifiers"))
                .containsExactly("button-press 150 200 ctrl", "button-release 501 333 ctrl");
        assertThat(witness.received("motion-notify").size()).isGreaterThan(2);
    }

    @Test
    void scrollsByNotches() {
        Witness witness = open("Canvas", LEFT);
        agent.post("/input/scroll", "window", "Canvas").ok();
        agent.post("/input/scroll", "direction", "left", "amount", 1).ok();
        agent.post("/input/scroll", "direction", "up", "unit", "pages").ok();

        assertThat(String.join(",", witness.received("scroll", "direction")) + ",")
                .isEqualTo("scroll down,".repeat(3) + "scroll left," + "scroll up,".repeat(5));
    }

    @Test
    void aHoverLeavesTheFocusAlone() {
        Witness left = open("Left", LEFT);
        open("Right", RIGHT);
        agent.post("/input/move", "space", "screen", "x", 321, "y", 234).ok();

        assertThat(left.received("motion-notify", "x", "y")).endsWith("motion-notify 321 234");
        assertThat(agent.window("Right").get("focused").asBoolean()).isTrue();
    }

    @Test
    void aPointFromAnOutdatedImageIsRefused() {
        Witness witness = open("Canvas", LEFT);
        agent.post("/capture").ok();
        Witness intruder = open("Intruder", OVER_LEFT);
        agent.post("/input/click", "x", 200, "y", 200).refused("stale", "Intruder");

        agent.post("/capture").ok();
        agent.post("/windows/arrange", "window", "Intruder", "action", "move", "x", 160)
                .ok();
        agent.post("/input/click", "x", 200, "y", 200).refused("stale", "moved");

        agent.post("/capture").ok();
        intruder.mark(0, 0, 300, "203040");
        agent.post("/input/click", "x", 150, "y", 150).refused("stale", "Something else is at that point");

        assertThat(witness.received("button-.*")).isEmpty();
        assertThat(intruder.received("button-.*")).isEmpty();
    }

    @Test
    void aChangeElsewhereRefusesNothingUnlessTheSettingsSaySo() {
        Witness witness = open("Canvas", LEFT);
        agent.post("/capture").ok();
        witness.mark(400, 10, 50, "203040");
        agent.post("/input/click", "x", 100, "y", 200).ok();
        operator.set("exact_pixels", true).ok();
        agent.post("/input/click", "x", 100, "y", 200).refused("stale", "pixels differ");
        operator.set("exact_pixels", false, "max_observation_age_ms", 1).ok();
        agent.post("/input/click", "x", 100, "y", 200).refused("stale", "older than");

        assertThat(witness.received("button-press")).hasSize(1);
    }

    @Test
    void imagesThatMapDifferentlyMustBeNamed() {
        Witness witness = open("Canvas", LEFT);
        agent.post("/input/click", "x", 200, "y", 200).refused("target_required");
        agent.post("/capture").ok();
        String zoom = agent.post("/capture", "region", "200,200,100,100")
                .ok()
                .get("observation")
                .asString();

        agent.post("/input/click", "x", 10, "y", 20).refused("ambiguous", zoom);
        agent.post("/input/click", "x", 110, "y", 20, "observation", zoom)
                .refused("invalid_argument", "outside the image");
        service.agent()
                .post("/input/click", "x", 10, "y", 20, "observation", zoom)
                .refused("not_found", zoom);
        agent.post("/input/click", "x", 10, "y", 20, "observation", zoom).ok();
        assertThat(witness.received("button-press", "x", "y")).containsExactly("button-press 210 220");
    }

    @Test
    void expectWindowAndStealFocusHoldInputBack() {
        Witness left = open("Left", LEFT);
        open("Right", RIGHT);
        click(ON_CANVAS, "expect_window", "right").refused("wrong_window", "Left");
        operator.set("steal_focus", false).ok();
        click(ON_CANVAS, "expect_window", "left").refused("wrong_window", "steal_focus");

        assertThat(left.received("button-.*")).isEmpty();
    }
}
