package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.imaging.Change;
import dev.deskhand.imaging.Raster;
import dev.deskhand.testing.Answer;
import dev.deskhand.testing.Api;
import dev.deskhand.testing.Needs;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Pantry;
import dev.deskhand.testing.Ran;
import dev.deskhand.testing.Unchecked;
import dev.deskhand.testing.Witness;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ElementsIT extends OnSharedDesktop {
    private Pantry pantry;

    @BeforeEach
    void launch() {
        pantry = Pantry.launch(stage, agent, "gtk3", "");
    }

    @AfterEach
    void quit() {
        if (pantry != null) {
            pantry.close();
        }
    }

    @Test
    void refsKeepTheirNumbersAndADiffShowsOnlyTheChange() {
        String organic = refOf(agent.post("/windows/state").text(), "checkbox");
        assertThat(agent.post("/windows/state", "diff", true).text()).contains("Nothing has changed");
        assertThat(agent.post("/input/click", "ref", organic).text())
                .contains("~ " + organic + " checkbox \"Organic\" checked");

        assertThat(agent.post("/windows/state", "diff", true).text().lines())
                .hasSize(2)
                .endsWith("~ " + organic + " checkbox \"Organic\" checked");
        assertThat(agent.post("/windows/state", "ref", organic).text()).contains("actions: click");
        agent.post("/input/action", "ref", organic, "action", "Click").ok();
        pantry.awaitLast("organic False");
        service.agent().post("/windows/state", "ref", organic).refused("not_found");
        agent.post(
                        "/input/click",
                        "name",
                        "Order",
                        "observation",
                        agent.post("/windows/state").ok().get("observation"))
                .ok();
        pantry.awaitLast("order");
    }

    @Test
    void aDialogIsReportedAndItsRefsDieWithIt() {
        String opened = agent.post("/input/click", "name", "Ask").text();
        assertThat(opened).contains("opened \"Rename\"", "textbox \"New name\"");
        String ok = refOf(opened, "button \"OK\"");
        agent.post("/input/click", "ref", ok).ok();
        agent.post("/wait", "window", "Rename", "until", "gone").ok();
        String reopened = agent.post("/input/click", "name", "Ask").text();

        assertThat(refOf(reopened, "button \"OK\"")).isNotEqualTo(ok);
        agent.post("/input/click", "ref", ok).refused("stale");
        assertThat(pantry.told()).hasSize(1);
    }

    @Test
    void severalMatchesAreListedAndNothingIsSent() {
        agent.post("/input/click", "role", "button").refused("ambiguous", "\"Order\"", "\"Ask\"");
        agent.post("/input/value", "name", "Size", "value", "Huge").refused("not_found", "Huge");

        assertThat(agent.post("/input/click", "name", "Ord")
                        .refused("not_found")
                        .get("hint")
                        .asString())
                .contains("button \"Order\"");
        agent.post("/input/value", "name", "Item", "value", "rice\r").refused("invalid_argument", "single line");

        assertThat(pantry.told()).isEmpty();
    }

    @Test
    void aBatchOverTwoAppsGoesOnWhereAnApprovalHeldItUp() {
        Witness editor = open("Editor", new Rect(0, 0, 400, 300));
        operator.set("mode", "manual").ok();
        List<Map<String, Object>> steps = List.of(
                step("click", "window", "Pantry", "name", "Order"), step("type_text", "window", "Editor", "text", "a"));
        for (int app = 0; app < 2; app++) {
            String id = agent.post("/input/batch", "actions", steps)
                    .refused("approval_required")
                    .get("approval_id")
                    .asString();
            operator.post("/control/approvals/" + id, "decision", "allow").ok();
        }
        agent.post("/input/batch", "actions", steps.subList(1, 2)).ok();

        assertThat(pantry.told()).containsExactly("order");
        assertThat(editor.text()).isEqualTo("a");
    }

    @Test
    void aDropThatWouldLandInAnotherWindowIsNotBegun() {
        String order = refOf(agent.post("/windows/state").text(), "button \"Order\"");
        Witness cover = open("Cover", new Rect(0, 0, 1900, 1000));
        agent.post("/input/drag", "window", "Cover", "space", "window", "x", 50, "y", 60, "to_ref", order)
                .refused("wrong_window", "Order");

        assertThat(cover.received("button-.*")).isEmpty();
    }

    @Test
    void aLongTreeIsCutToWhatMattersAndAQueryFindsTheRest() {
        Answer cut = agent.post("/windows/state", "max_chars", 300);

        assertThat(cut.text())
                .contains("\"Item\"", "[Cut:")
                .doesNotContain("\"Far\"")
                .hasSizeLessThan(500);
        assertThat(cut.ok().get("truncated").asBoolean()).isTrue();
        assertThat(agent.post("/windows/state", "query", "far").text().lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("button \"Far\" offscreen");
    }

    @Test
    void aBatchIsCheckedWholeRunsInOrderAndStopsAtAFailure() {
        Map<String, Object> order = step("click", "name", "Order");
        agent.post("/input/batch", "actions", List.of(order, step("press_key", "key", "ctrl+blorp")))
                .refused("invalid_argument", "step 2");
        assertThat(pantry.told()).isEmpty();

        String report = agent.post(
                        "/input/batch",
                        "actions",
                        List.of(
                                step("set_value", "name", "Item", "value", "rice"),
                                step("click", "name", "Ask"),
                                step("type_text", "name", "New name", "text", "Larder"),
                                step("click", "name", "OK"),
                                step("wait_for", "window", "Rename", "until", "gone"),
                                order))
                .text();
        pantry.awaitLast("order");
        assertThat(pantry.told()).containsExactly("item rice", "renamed Larder", "order");
        assertThat(report).contains("Ran 6 steps", "= \"rice\"");

        JsonNode failure = agent.post(
                        "/input/batch",
                        "actions",
                        List.of(step("click", "name", "Organic"), step("click", "name", "Nothing"), order))
                .refused("not_found", "step 2", "must not be repeated");
        assertThat(failure.get("possibly_delivered").asBoolean()).isTrue();
        assertThat(pantry.told()).endsWith("order", "organic True");
    }

    @Test
    void anApprovalGivenOnceCoversAWholeBatchOnce() {
        operator.set("mode", "manual").ok();
        Object[] batch = {"actions", List.of(step("click", "name", "Order"), step("click", "name", "Organic"))};
        String id = agent.post("/input/batch", batch)
                .refused("approval_required")
                .get("approval_id")
                .asString();
        operator.post("/control/approvals/" + id, "decision", "allow").ok();
        agent.post("/input/batch", batch).ok();
        agent.post("/input/batch", batch).refused("approval_required");

        assertThat(pantry.told()).containsExactly("order", "organic True");
    }

    @Test
    void aStoppedAppTimesOutWhileEverythingElseWorks() {
        Witness other = open("Other", new Rect(0, 0, 400, 300));
        Ran.signal("STOP", pantry.process().pid());
        CompletableFuture<Answer> read =
                Unchecked.inBackground(() -> service.agent().post("/windows/state", "window", "Pantry"));
        agent.post("/input/value", "window", "Other", "role", "textbox", "value", "fine")
                .ok();
        assertThat(other.text()).isEqualTo("fine");
        read.join().refused("timeout", "Pantry");
        assertThat(agent.post("/input/click", "window", "Pantry", "name", "Order")
                        .refused("timeout")
                        .has("possibly_delivered"))
                .isFalse();
        Ran.signal("CONT", pantry.process().pid());

        agent.post("/input/click", "window", "Pantry", "name", "Organic").ok();
        assertThat(pantry.told()).containsExactly("organic True");
    }

    @Test
    void inputThatAHungAppDoesNotTakeIsReportedAsPossiblyDeliveredAndArrivesOnce() {
        Witness witness = open("Editor", new Rect(0, 0, 400, 300));
        CompletableFuture<Answer> press = Unchecked.inBackground(() ->
                agent.post("/input/click", "window", "Editor", "space", "window", "x", 50, "y", 60, "press_ms", 2000));
        witness.await("button-press");
        Ran.signal("STOP", witness.process().pid());
        assertThat(press.join().refused("timeout").get("possibly_delivered").asBoolean())
                .isTrue();
        Ran.signal("CONT", witness.process().pid());

        assertThat(witness.received("button-.*")).containsExactly("button-release");
    }

    @Test
    void rectanglesColoursAnnotationsAndPointsAgree() {
        String line = agent.post("/windows/state", "query", "Order", "rects", true, "colors", true)
                .text()
                .lines()
                .toList()
                .get(1);
        Matcher parts = Pattern.compile("(e\\d+) .* @(\\d+),(\\d+),(\\d+),(\\d+) #(\\w{6})")
                .matcher(line);
        assertThat(parts.find()).as(line).isTrue();
        Point inside = new Point(
                Integer.parseInt(parts.group(2)) + 20,
                Integer.parseInt(parts.group(3)) + Integer.parseInt(parts.group(5)) / 2);
        assertThat(Math.abs((stage.screenshot().getRGB(inside.x(), inside.y()) & 0xFF)
                        - (Integer.parseInt(parts.group(6), 16) & 0xFF)))
                .isLessThan(30);

        Answer annotated = agent.post("/capture", "window", "Pantry", "annotate", true);
        assertThat(annotated.text()).contains(parts.group(1) + " button \"Order\"");
        assertThat(Change.between(
                                Raster.of(annotated.picture().pixels()),
                                Raster.of(agent.post("/capture", "window", "Pantry")
                                        .picture()
                                        .pixels()))
                        .pixels())
                .isGreaterThan(1000);
        assertThat(click(inside).ok().get("element").asString()).isEqualTo(parts.group(1) + " button \"Order\"");
        pantry.awaitLast("order");
    }

    @Test
    void wordsFoundByOcrCanBeClicked() {
        Needs.programs("tesseract", "xmessage");
        Process message =
                stage.launch("xmessage", "-title", "Notice", "-fn", "10x20", "-buttons", "Proceed:7", "Nothing to see");
        agent.window("Notice");
        assertThat(agent.post("/windows/state", "window", "Notice")
                        .refused("unsupported")
                        .get("hint")
                        .asString())
                .contains("ocr", "launch_app");

        agent.post(
                        "/input/click",
                        "ref",
                        refOf(
                                agent.post("/windows/state", "window", "Pantry", "ocr", true)
                                        .text(),
                                "\"Order\""))
                .ok();
        pantry.awaitLast("order");
        Unchecked.eventually(() -> assertThat(agent.post("/windows/state", "window", "Notice", "ocr", true)
                        .text())
                .contains("\"see\""));
        assertThat(message.isAlive()).isTrue();
    }

    @Test
    void waitsForTextPixelsAndTime() {
        Witness witness = open("Canvas", new Rect(0, 0, 400, 300));
        agent.post("/wait", "window", "Pantry", "text", "barley", "timeout_ms", 200)
                .refused("timeout");
        CompletableFuture<Answer> text =
                Unchecked.inBackground(() -> service.agent().post("/wait", "window", "Pantry", "text", "barley"));
        agent.post("/input/value", "window", "Pantry", "name", "Item", "value", "barley")
                .ok();
        assertThat(text.join().text()).contains("textbox \"Item\" = \"barley\"");

        witness.tell("slide 1000 600");
        assertThat(agent.post("/wait", "window", "Canvas", "until", "changes").text())
                .contains("Pixels changed");
        agent.post("/wait", "window", "Canvas", "until", "settles").ok();
        assertThat(agent.post("/wait", "ms", 50).ok().get("waited_ms").asInt()).isGreaterThanOrEqualTo(50);
        assertThat(agent.get("/apps?query=pantry").text()).contains("\"Pantry\" pantry");
    }

    @Test
    void theClipboardIsSharedWithAppsAskedForAndNeverRevealsASecret() {
        Needs.programs("xclip");
        Witness witness = open("Editor", new Rect(0, 0, 400, 300));
        String large = "é天🍒\n".repeat(15_000);
        agent.post("/clipboard", "action", "write", "text", large).ok();
        assertThat(witness.tell("clipboard").get("text").asString()).isEqualTo(large);
        witness.tell("copy trésor");
        assertThat(agent.get("/clipboard?action=read").ok().get("content").asString())
                .isEqualTo("trésor");
        operator.set("mode", "manual").ok();
        agent.post("/clipboard", "action", "read").refused("approval_required");
        operator.set("mode", "auto").ok();

        stage.launch("sh", "-c", "echo secret | xclip -quiet -selection clipboard -t x-kde-passwordManagerHint");
        Unchecked.eventually(() -> agent.post("/clipboard", "action", "read").refused("app_denied", "secret"));
    }

    static String refOf(String tree, String after) {
        Matcher ref = Pattern.compile("(e\\d+) " + Pattern.quote(after)).matcher(tree);
        assertThat(ref.find()).as("%s in %s", after, tree).isTrue();
        return ref.group(1);
    }

    static Map<String, Object> step(String tool, Object... arguments) {
        return Api.map("name", tool, "arguments", Api.map(arguments));
    }
}
