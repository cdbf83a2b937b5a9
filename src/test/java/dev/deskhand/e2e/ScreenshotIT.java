package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.imaging.Change;
import dev.deskhand.imaging.Fit;
import dev.deskhand.imaging.Raster;
import dev.deskhand.imaging.Scaler;
import dev.deskhand.testing.Answer;
import dev.deskhand.testing.Browsers;
import dev.deskhand.testing.Needs;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Person;
import dev.deskhand.testing.Picture;
import dev.deskhand.testing.Unchecked;
import dev.deskhand.testing.Witness;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScreenshotIT extends OnSharedDesktop {
    @Test
    void everyPictureEqualsAnIndependentCaptureHoweverLittleChanged() {
        Witness witness = open("Canvas", new Rect(0, 0, 1500, 1000));
        Random random = new Random(7);
        for (int i = 0; i < 12; i++) {
            witness.mark(
                    random.nextInt(1400),
                    random.nextInt(800),
                    i % 3 == 0 ? 1 : 1 + random.nextInt(90),
                    i % 2 == 0 ? "dde4ef" : "102030");
            Picture fitted = agent.post("/capture").picture();
            Picture whole = agent.post("/capture", "max_pixels", 0).picture();
            BufferedImage truth = stage.screenshot();

            assertThat(Arrays.mismatch(Picture.rgb(whole.pixels()), Picture.rgb(truth)))
                    .as("first wrong pixel")
                    .isEqualTo(-1);
            Raster fromScratch = new Scaler(1920, 1080, Fit.within(1920, 1080, 640_000)).scale(Raster.of(truth));
            assertThat(Arrays.mismatch(Picture.rgb(fitted.pixels()), Picture.rgb(fromScratch.toImage())))
                    .isEqualTo(-1);
        }
    }

    @Test
    void fitsTheScreenAndSavesWhatItReturns() throws IOException {
        Rect mark = open("Canvas", RIGHT).mark(300, 200, 40, "00aa55");
        Picture picture = agent.get("/capture").picture();

        assertThat(List.of(picture.pixels().getWidth(), picture.pixels().getHeight()))
                .containsExactly(1066, 600);
        Point centre = picture.find("00aa55").centre();
        double scale = picture.json().get("scale").asDouble();
        assertThat(centre.x() * scale)
                .isBetween(mark.centre().x() - 2.0, mark.centre().x() + 2.0);
        assertThat(centre.y() * scale)
                .isBetween(mark.centre().y() - 2.0, mark.centre().y() + 2.0);
        assertThat(Files.readAllBytes(picture.path()))
                .isEqualTo(Base64.getDecoder().decode(picture.json().get("data").asString()));
    }

    @Test
    void answersBareBytesToAnAcceptHeader() {
        Answer png = agent.with("Accept", "image/png").get("/capture?region=10,20,300,200");

        assertThat(png.headers().firstValue("Content-Type")).hasValue("image/png");
        assertThat(png.headers().firstValue("Deskhand-Origin")).hasValue("10,20");
        assertThat(Picture.decode(png.body()).getWidth()).isEqualTo(300);
    }

    @Test
    void clipsARegionPastTheEdgeAndSaysSo() {
        Answer answer = agent.post("/capture", "region", "1800,-50,400,200");

        assertThat(answer.text()).contains("clipped to 1800,0,120,150");
        assertThat(answer.picture().pixels().getWidth()).isEqualTo(120);
        agent.post("/capture", "region", "3000,0,10,10").refused("invalid_argument", "outside the desktop");
    }

    @Test
    void notesAnAllBlackPictureOnly() {
        assertThat(agent.post("/capture").ok().path("note").asString()).contains("all black");
        open("Canvas", LEFT);
        assertThat(agent.post("/capture").ok().has("note")).isFalse();
    }

    @Test
    void picturesACoveredWindowWithoutRaisingIt() {
        Witness under = open("Under", LEFT);
        under.mark(200, 200, 40, "00aa55");
        open("Over", OVER_LEFT).tell("fill ff0000");

        Picture first = agent.post("/capture", "window", "Under").picture();
        assertThat(first.find("00aa55").width()).isEqualTo(40);
        assertThat(first.find("ff0000")).isEqualTo(Rect.EMPTY);
        Rect moved = under.mark(300, 100, 30, "0055aa");
        Picture second = agent.post("/capture", "window", "Under").picture();
        assertThat(second.find("0055aa")
                        .moved(second.origin().x(), second.origin().y()))
                .isEqualTo(moved);
        assertThat(agent.window("Over").get("focused").asBoolean()).isTrue();
    }

    @Test
    void picturesACoveredChromium() {
        Browsers.open(
                stage, "<title>Page</title><body bgcolor=#00aa55>", "--window-position=0,0", "--window-size=700,600");
        Unchecked.eventually(
                () -> assertThat(agent.post("/capture").picture().find("00aa55").width())
                        .isGreaterThan(300));
        open("Over", new Rect(0, 0, 900, 900));

        assertThat(agent.post("/capture", "window", "Page")
                        .picture()
                        .find("00aa55")
                        .width())
                .isGreaterThan(600);
    }

    @Test
    void aWindowsMenuIsPicturedAndCanBeClicked() {
        Witness witness = open("Canvas", LEFT);
        witness.tell("menu");
        witness.await("shown");
        Picture picture = agent.post("/capture", "window", "Canvas").picture();

        assertThat(picture.pixels().getWidth()).isGreaterThan(frameOf("Canvas").width() + 20);
        agent.post("/input/click", "x", picture.pixels().getWidth() - 15, "y", 60)
                .ok();
        assertThat(witness.await("chosen").get("label").asString()).isEqualTo("Pear");
    }

    @Test
    void drawsTheCursorAndTheGridOnlyWhenAsked() {
        open("Canvas", LEFT).tell("fill 00aa55");
        agent.post("/input/move", "x", 300, "y", 300, "space", "screen").ok();
        String region = "200,200,200,200";

        assertThat(IntStream.of(Picture.rgb(agent.post("/capture", "region", region)
                                .picture()
                                .pixels()))
                        .distinct())
                .containsExactly(0xFF00AA55);
        BufferedImage plain = agent.post("/capture", "region", region).picture().pixels();
        BufferedImage withCursor = agent.post("/capture", "region", region, "include_cursor", true)
                .picture()
                .pixels();
        Rect cursor = Change.between(Raster.of(plain), Raster.of(withCursor)).box();
        assertThat(List.of(cursor.x(), cursor.y())).allMatch(tip -> tip > 94 && tip <= 100);
        BufferedImage grid =
                agent.post("/capture", "region", region, "grid", 50).picture().pixels();
        assertThat(grid.getRGB(150, 125)).isNotEqualTo(grid.getRGB(149, 125));
        assertThat(grid.getRGB(175, 125)).isEqualTo(0xFF00AA55);
    }

    @Test
    void keepsAPhotographUnderOneMebibyte() throws IOException {
        open("Canvas", new Rect(0, 0, 1900, 1050)).tell("photo");

        Picture byDefault = agent.post("/capture").picture();
        Picture asPng = agent.post("/capture", "format", "png").picture();

        assertThat(byDefault.json().get("media_type").asString()).isEqualTo("image/jpeg");
        assertThat(byDefault.pixels().getWidth()).isEqualTo(1066);
        assertThat(asPng.pixels().getWidth() * asPng.json().get("scale").asDouble())
                .isBetween(1919.9, 1920.1);
        assertThat(List.of(Files.size(byDefault.path()), Files.size(asPng.path())))
                .allMatch(size -> size <= 1 << 20);
    }

    @Test
    void thePersonDragsARegionOrCancels() {
        open("Canvas", LEFT).tell("fill 00aa55");
        CompletableFuture<Answer> selected = Unchecked.inBackground(() -> agent.post("/capture", "mode", "select"));
        awaitCrosshair();
        person.moveTo(400, 350);
        person.button(true);
        person.moveTo(300, 300);
        person.moveTo(200, 250);
        person.button(false);

        assertThat(selected.join().picture().origin()).isEqualTo(new Point(200, 250));
        assertThat(selected.join().picture().find("00aa55")).isEqualTo(new Rect(0, 0, 200, 100));

        CompletableFuture<Answer> cancelled = Unchecked.inBackground(() -> agent.post("/capture", "mode", "select"));
        Unchecked.eventually(() -> {
            person.tap(Person.ESCAPE);
            assertThat(cancelled).isDone();
        });
        cancelled.join().refused("cancelled");
    }

    @Test
    void aMonitorLeftOfTheMainOneHasNegativeCoordinates() {
        Needs.programs("xrandr");
        Witness witness = open("Canvas", LEFT);
        Rect mark = witness.mark(100, 100, 30, "00aa55");
        stage.run("xrandr", "--setmonitor", "L", "800/200x1080/270+0+0", "none");
        stage.run("xrandr", "--setmonitor", "*R", "1120/280x1080/270+800+0", "screen");
        try {
            assertThat(agent.get("/displays").text())
                    .contains("1 \"R\" region 0,0,1120,1080 main", "2 \"L\" region -800,0,800,1080");
            assertThat(frameOf("Canvas").x()).isEqualTo(LEFT.x() - 800);
            Picture left = agent.post("/capture", "display", 2).picture();
            assertThat(left.origin()).isEqualTo(new Point(-800, 0));
            Point seen = left.find("00aa55").centre();
            agent.post("/input/click", "x", seen.x(), "y", seen.y()).ok();
            assertThat(mark.contains(witness.awaitPoint("button-press"))).isTrue();
            click(new Point(-500, 300)).ok();
            assertThat(witness.awaitPoint("button-press")).isEqualTo(new Point(300, 300));
            assertThat(agent.get("/displays").text()).contains("pointer at -500,300");
            agent.post("/capture", "display", 3).refused("not_found", "display 3");
        } finally {
            stage.run("xrandr", "--delmonitor", "L");
            stage.run("xrandr", "--delmonitor", "R");
        }
    }

    private void awaitCrosshair() {
        Unchecked.eventually(() -> {
            person.moveTo(400, 300);
            Picture around = operator.post("/capture", "region", "380,280,40,40", "include_cursor", true)
                    .picture();
            assertThat(around.find("000000").x()).isBetween(1, 15);
        });
    }
}
