package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.settings.Json;
import dev.deskhand.testing.Answer;
import dev.deskhand.testing.Api;
import dev.deskhand.testing.Needs;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.OverlayPixels;
import dev.deskhand.testing.Picture;
import dev.deskhand.testing.Ran;
import dev.deskhand.testing.Service;
import dev.deskhand.testing.Stage;
import dev.deskhand.testing.Unchecked;
import dev.deskhand.testing.Witness;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlayIT extends OnSharedDesktop {
    private static final Rect SCREEN = new Rect(0, 0, 1920, 1080);
    private static final Rect UNDER_BANNER = new Rect(500, 0, 1000, 500);

    @Test
    void itShowsWhileTheLeaseIsHeldTakesNoFocusAndGoesAtTheTurnsEnd() {
        Witness witness = open("Editor", LEFT);
        agent.post("/capture").ok();
        assertThat(OverlayPixels.on(stage).stopButton(SCREEN).hasArea()).isFalse();

        click(new Point(300, 300)).ok();
        Unchecked.eventually(() -> {
            OverlayPixels seen = OverlayPixels.on(stage);
            assertThat(List.of(
                            seen.isEdge(0, 500), seen.isEdge(1919, 500), seen.isEdge(900, 0), seen.isEdge(900, 1079)))
                    .containsOnly(true);
            Point halo = seen.find(OverlayPixels.WORKING, new Rect(250, 250, 100, 100))
                    .centre();
            assertThat(Math.hypot(halo.x() - 300, halo.y() - 300)).isLessThan(2);
        });
        int glow = stage.screenshot().getRGB(0, 500);
        Unchecked.eventually(() -> assertThat(stage.screenshot().getRGB(0, 500)).isNotEqualTo(glow));
        stage.run("xdotool", "type", "mine");
        Unchecked.eventually(() -> assertThat(witness.text()).isEqualTo("mine"));
        assertThat(agent.get("/windows").ok().get("windows")).hasSize(1);

        agent.post("/turn/end").ok();
        awaitGone(stage);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itIsInNoCaptureAndCountsAsNoChange(boolean withCompositor) {
        if (withCompositor) {
            Needs.programs("picom");
            stage.launch("picom", "--backend", "xrender", "--config", "/dev/null", "--no-fading-openclose");
            // Its own background is grey.
            Unchecked.eventually(() ->
                    assertThat(stage.screenshot().getRGB(5, 1000) & 0xFFFFFF).isEqualTo(0x808080));
        } else {
            stage.run("xsetroot", "-mod", "7", "5", "-fg", "#206040", "-bg", "#402060");
        }
        open("Editor", UNDER_BANNER).tell("photo");
        Api looker = service.agent();
        agent.post("/input/move", "x", 800, "y", 250, "space", "screen").ok();
        OverlayPixels.awaitStopButton(stage, SCREEN);

        int[] during =
                Picture.rgb(looker.post("/capture", "max_pixels", 0).picture().pixels());
        looker.post("/wait", "until", "changes", "timeout_ms", 700).refused("timeout");
        assertThat(OverlayPixels.on(stage).stopButton(SCREEN).hasArea()).isTrue();
        agent.post("/turn/end").ok();
        awaitGone(stage);

        Unchecked.eventually(() -> assertThat(Arrays.mismatch(during, Picture.rgb(stage.screenshot())))
                .isEqualTo(-1));
        stage.run("xsetroot", "-solid", "black");
    }

    @Test
    void clicksPassThroughAllButStopWhichStepsAsideForTheAgent() {
        Witness witness = open("Editor", UNDER_BANNER);
        click(new Point(600, 300)).ok();
        Point stop = OverlayPixels.awaitStopButton(stage, SCREEN);
        witness.await("button-release");

        clickAsPerson(stop.plus(-150, 0));
        assertThat(witness.awaitPoint("button-press")).isEqualTo(stop.plus(-150, 0));

        agent.post("/capture").ok();
        click(stop).ok();
        assertThat(witness.awaitPoint("button-press")).isEqualTo(stop);
        assertThat(agent.get("/health").ok().get("stopped").asBoolean()).isFalse();
        assertThat(OverlayPixels.awaitStopButton(stage, SCREEN).y()).isGreaterThan(900);
    }

    @Test
    void stopWorksWhileAToolHangs() {
        Witness witness = open("Editor", LEFT);
        agent.post("/input/type", "window", "Editor", "text", "a").ok();
        Point stop = OverlayPixels.awaitStopButton(stage, SCREEN);
        Ran.signal("STOP", witness.process().pid());
        CompletableFuture<Answer> hanging = Unchecked.inBackground(
                () -> agent.post("/input/type", "window", "Editor", "text", "a\nb", "observe", "none"));

        clickAsPerson(stop);

        hanging.join().refused("stopped", "the overlay's button");
        Ran.signal("CONT", witness.process().pid());
    }

    @Test
    void theSettingTurnsItOffButAQuestionStillShows() {
        open("Editor", LEFT);
        click(new Point(300, 300)).ok();
        OverlayPixels.awaitStopButton(stage, SCREEN);
        operator.set("overlay", false, "mode", "manual").ok();
        awaitGone(stage);

        String id = click(new Point(300, 300))
                .refused("approval_required")
                .get("approval_id")
                .asString();
        Unchecked.eventually(() -> assertThat(OverlayPixels.on(stage)
                        .find(OverlayPixels.ASKING, SCREEN)
                        .hasArea())
                .isTrue());
        operator.post("/control/approvals/" + id, "decision", "deny").ok();
        awaitGone(stage);
    }

    @Test
    void everyMonitorHasItAndAKillLeavesNoneOfItAndAWholeAuditLog() throws IOException {
        Rect left = new Rect(0, 0, 800, 600);
        Rect right = new Rect(800, 0, 800, 600);
        try (Stage two = Stage.start("1600x600")) {
            two.run("xrandr", "--setmonitor", "L", "800/200x600/150+0+0", "none");
            two.run("xrandr", "--setmonitor", "*R", "800/200x600/150+800+0", "screen");
            Witness witness = new Witness(two, "Editor", new Rect(100, 200, 300, 300));
            Service own = Service.start(two.environment(), "--deskhand.mode=auto");
            witness.tell("await 20");
            var _ = Unchecked.inBackground(
                    () -> own.agent().post("/input/type", "window", "Editor", "text", "a\n".repeat(50_000)));
            witness.await("filled");
            OverlayPixels.awaitStopButton(two, left);
            OverlayPixels.awaitStopButton(two, right);

            own.kill();

            Unchecked.eventually(() -> assertThat(
                            OverlayPixels.on(two).stopButton(left.union(right)).hasArea())
                    .isFalse());
            assertThat(Files.readAllLines(own.home().resolve("audit.jsonl")))
                    .map(Json.MAPPER::readTree)
                    .map(entry -> entry.get("tool").asString() + " "
                            + entry.get("outcome").asString())
                    .containsExactly("type_text began");
        }
    }

    private void clickAsPerson(Point point) {
        person.moveTo(point.x(), point.y());
        person.button(true);
        person.button(false);
    }

    private static void awaitGone(Stage stage) {
        Unchecked.eventually(() -> {
            OverlayPixels seen = OverlayPixels.on(stage);
            assertThat(seen.isEdge(0, 700) || seen.stopButton(SCREEN).hasArea()).isFalse();
        });
    }
}
