package dev.deskhand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.core.Point;
import dev.deskhand.testing.Answer;
import dev.deskhand.testing.OnSharedDesktop;
import dev.deskhand.testing.Witness;
import java.util.List;
import org.junit.jupiter.api.Test;

class BadInputIT extends OnSharedDesktop {
    /** Route, arguments, code, and what the detail must name. */
    private static final String CASES = """
            /input/click | {"space":"screen","x":"left","y":300}                | invalid_argument | x must be a number
            /input/click | {"space":"screen","x":"NaN","y":300}                 | invalid_argument | NaN
            /input/click | {"space":"screen","x":1e300,"y":300}                 | invalid_argument | x must be
            /input/click | {"space":"screen","x":300}                           | invalid_argument | y is missing
            /input/click | {"space":"screen","x":300,"y":5000}                  | invalid_argument | 300,5000
            /input/click | {"space":"screen","x":300,"y":300,"buton":"left"}    | invalid_argument | "buton"
            /input/click | {"space":"screen","x":300,"y":300,"button":"top"}    | invalid_argument | left, right, middle
            /input/click | {"space":"screen","x":300,"y":300,"button":1}        | invalid_argument | button
            /input/click | {"space":"screen","x":300,"y":300,"click_count":1.5} | invalid_argument | whole number
            /input/click | {"space":"screen","x":300,"y":300,"press_ms":-1}     | invalid_argument | press_ms
            /input/click | {"space":"screen","x":300,"y":300,"hold_keys":["a"]} | invalid_argument | "a"
            /input/click | {"space":"screen","x":300,"y":300,"hold_keys":[null]} | invalid_argument | hold_keys
            /input/click | {"space":"screen","x":300,"y":300,"hold_keys":[[]]}  | invalid_argument | hold_keys
            /input/click | {"space":"screen","x":300,"y":300,"x":301}           | invalid_argument | "x"
            /input/click | {"window":"Canvas","space":"window","x":900,"y":10}  | invalid_argument | outside the window
            /input/click | {"window":"Canvas"}                                  | target_required  | No element or point
            /input/click | [300, 300]                                           | invalid_argument | array
            /input/click | {"x":300,                                            | invalid_argument | not JSON
            /input/click | {} {}                                                | invalid_argument | not JSON
            /input/drag  | {"space":"screen","x":300,"y":300,"to_x":400}        | invalid_argument | to_y is required
            /input/drag  | {"space":"screen","x":300,"y":300,"to_x":-9,"to_y":1} | invalid_argument | -9,1
            /input/scroll | {"window":"Canvas","amount":0}                      | invalid_argument | amount
            /input/scroll | {"window":"Canvas","amount":99999999999}            | invalid_argument | amount
            /input/type  | {"window":"Canvas"}                                  | invalid_argument | text is required
            /input/type  | {"window":"Canvas","text":1.10}                      | invalid_argument | text must be a string
            /input/type  | {"window":"Canvas","text":"ok\\u0007"}                | invalid_argument | U+0007
            /input/type  | {"window":"Canvas","text":"ok","submit":"maybe"}     | invalid_argument | true or false
            /input/type  | {"window":"Nowhere","text":"ok"}                     | not_found        | "Nowhere"
            /input/type  | {"window":12345,"text":"ok"}                         | not_found        | 12345
            /input/type  | {"window":{"id":1},"text":"ok"}                      | invalid_argument | window
            /input/type  | {"window":"","text":"ok"}                            | invalid_argument | window
            /input/key   | {"window":"Canvas","key":"ctrl+blorp"}               | invalid_argument | "blorp"
            /input/key   | {"window":"Canvas","key":"a+b"}                      | invalid_argument | more than one
            /input/key   | {"window":"Canvas","key":""}                         | invalid_argument | key
            /windows/arrange | {"window":"Canvas","action":"resize","width":-5} | invalid_argument | width
            /windows/arrange | {"window":"Canvas","action":"close","x":5}       | invalid_argument | takes no position
            /apps/launch | {"app":"no such app"}                                | not_found        | "no such app"
            /apps/launch | {"app":"/no/such\\u0000"}                             | not_found        | /no/such
            /capture     | {"region":"0,0,-5,10"}                               | invalid_argument | below 1
            /capture     | {"region":"0,0,5"}                                   | invalid_argument | four
            /capture     | {"mode":"screen","region":"0,0,5,5"}                 | invalid_argument | does not go with
            /capture     | {"mode":"display"}                                   | invalid_argument | needs display
            /capture     | {"max_pixels":-1}                                    | invalid_argument | max_pixels
            /capture     | {"grid":5}                                           | invalid_argument | grid
            /capture     | {"path":"a\\u0000.png"}                               | invalid_argument | path
            /burst       | {"frames":3,"interval_ms":10,"duration_ms":20}       | invalid_argument | all given
            /burst       | {"frames":601}                                       | invalid_argument | 600
            /burst       | {"frames":600,"interval_ms":1000}                    | invalid_argument | timeout_ms
            /burst       | {"wait_timeout_ms":10}                               | invalid_argument | wait_for_change
            /input/click | {"window":"Canvas","ref":"e1","x":1,"y":1}           | invalid_argument | more than one way
            /input/click | {"ref":"e999999"}                                    | not_found        | e999999
            /input/click | {"window":"Canvas","role":"widget"}                  | invalid_argument | "widget"
            /input/value | {"window":"Canvas","role":"textbox","value":[1]}     | invalid_argument | value
            /input/batch | {"actions":[]}                                       | invalid_argument | actions
            /input/batch | {"actions":[{"name":"click","args":{}}]}             | target_required  | step 1
            /input/batch | {"actions":[{"name":"batch_actions"}]}               | invalid_argument | cannot run
            /input/batch | {"actions":[{"name":"click","arguments":"{"}]}       | invalid_argument | actions
            /windows/state | {"window":"Canvas","range":"A1:ZZ9999"}            | invalid_argument | 10000 cells
            /wait        | {}                                                   | invalid_argument | nothing to wait for
            /clipboard   | {"action":"write"}                                   | invalid_argument | needs text
            /nothing     | {}                                                   | not_found        | /api/v1/nothing
            """;

    @Test
    void eachMistakeIsNamedAndSendsNothing() {
        Witness witness = open("Canvas", LEFT);
        witness.received("none");
        CASES.lines().map(line -> line.split(" *\\| *", -1)).forEach(row -> {
            Answer answer = agent.send("POST", "/api/v1" + row[0], row[1]);
            answer.refused(row[2], row[3]);
            assertThat(answer.status()).as(row[1]).isBetween(400, 499);
        });
        agent.post("/input/type", "window", "Canvas", "text", "x".repeat(100_001))
                .refused("invalid_argument", "100000");
        agent.post("/input/type", "window", "Canvas", "text", "x".repeat(5 << 20))
                .refused("too_large", "1 MiB");
        agent.send("POST", "/api/v1/input/type", "{\"window\":\"Canvas\",\"text\":\"ok\\ud83c\"}")
                .refused("invalid_argument");
        agent.get("/input/type?window=Canvas&text=ok").refused("method_not_allowed");
        agent.get("/control/stop").refused("method_not_allowed");
        agent.get("//capture").refused("invalid_argument");

        assertThat(witness.received("key-.*|button-.*|scroll")).isEmpty();
        assertThat(frameOf("Canvas").origin()).isEqualTo(LEFT.origin());
    }

    @Test
    void forgivesWhatCannotBeMisread() {
        Witness witness = open("Canvas", LEFT);
        agent.with("Content-Type", "application/x-www-form-urlencoded")
                .send("POST", "/api/v1/input/click", "{\"space\":\"SCREEN\",\"x\":\"300\",\"y\":299.6,\"button\":null}")
                .ok();

        assertThat(witness.received("button-press", "x", "y")).containsExactly("button-press 300 300");
        assertThat(agent.post("/capture", "region", List.of(1, 2, 30, 40))
                        .picture()
                        .origin())
                .isEqualTo(new Point(1, 2));
    }
}
