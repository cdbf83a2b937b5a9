package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Rect;
import dev.deskhand.settings.Json;
import dev.deskhand.testing.Answer;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Picture;
import dev.deskhand.testing.Scratch;
import dev.deskhand.testing.Service;
import dev.deskhand.testing.Witness;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BurstIT extends OnSharedDesktop {
    @Test
    void anyTwoNumbersGiveTheThird() {
        JsonNode burst =
                agent.post("/burst", "interval_ms", 50, "duration_ms", 200).ok();

        assertThat(burst.get("images")).hasSize(5);
        assertThat(burst.get("ended_because").asString()).isEqualTo("frames");
        assertThat(burst.get("spacing_ms").asDouble()).isGreaterThanOrEqualTo(50);
    }

    @Test
    void waitsForAChangeKeepsTheFrameBeforeItAndEndsWhenStill() {
        Witness witness = open("Canvas", LEFT);
        Rect canvas = witness.mark(0, 0, 1, "dde4ee");
        witness.tell("fill dde4ee");
        witness.tell("slide 1500 400");
        JsonNode burst = agent.post(
                        "/burst", "window", "Canvas", "wait_for_change", true, "frames", 500, "interval_ms", 30)
                .ok();
        JsonNode frames = burst.get("frames");

        assertThat(burst.get("ended_because").asString()).isEqualTo("still");
        assertThat(frames.get(0).get("before_change").asBoolean()).isTrue();
        assertThat(Picture.of(burst.get("images").get(0)).find("cc0000")).isEqualTo(Rect.EMPTY);
        Picture first = Picture.of(burst.get("images").get(1));
        Rect square =
                first.find("cc0000").moved(first.origin().x(), first.origin().y());
        assertThat(square.y()).isEqualTo(canvas.y() + 20);
        assertThat(Json.MAPPER.treeToValue(frames.get(1).get("changed"), Rect.class))
                .isEqualTo(square);
        assertThat(frames.get(frames.size() - 1).has("changed")).isFalse();
    }

    @Test
    void aSingleFrameWaitsToo() {
        agent.post("/burst", "frames", 1, "wait_for_change", true, "wait_timeout_ms", 200)
                .refused("timeout", "Nothing changed within 200 ms");
    }

    @Test
    void aSheetIsOneImageAndNoTarget() {
        open("Canvas", LEFT).tell("slide 0 3000");
        Answer burst = agent.post("/burst", "window", "Canvas", "frames", 30, "interval_ms", 20, "layout", "sheet");
        BufferedImage sheet = burst.picture().pixels();

        assertThat(burst.ok().get("images")).hasSize(1);
        assertThat(burst.ok().get("frames")).hasSize(30);
        assertThat(sheet.getWidth() * sheet.getHeight()).isBetween(400_000, 640_000);
        assertThat(burst.picture().find("cc0000").width()).isGreaterThan(sheet.getWidth() / 2);
        agent.post("/input/click", "x", 10, "y", 10).refused("target_required", "contact sheet");
    }

    @Test
    void sixHundredFramesOfVideoFitInASmallHeapAndComeAsASheet() {
        Witness witness = open("Canvas", new Rect(0, 0, 640, 500));
        witness.tell("photo");
        witness.tell("slide 0 60000");
        Path home = Scratch.folder();
        ProcessBuilder command = Service.command(home, stage.environment());
        // The frames come to 600 MB as pixels, and to hundreds when encoded.
        command.command().add(1, "-Xmx160m");
        try (Service small = Service.start(command, home)) {
            JsonNode burst = small.agent()
                    .post("/burst", "region", "0,20,640,400", "frames", 600, "interval_ms", 1)
                    .ok();

            assertThat(burst.get("frames")).hasSize(600);
            assertThat(burst.get("images")).hasSize(1);
            assertThat(burst.get("note").asString()).contains("8 MiB", "was not met");
        }
    }
}
