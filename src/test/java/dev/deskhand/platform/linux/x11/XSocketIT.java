package dev.deskhand.platform.linux.x11;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.testing.Ran;
import dev.deskhand.testing.Stage;
import dev.deskhand.testing.Unchecked;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class XSocketIT {
    @ParameterizedTest
    @EnumSource
    void aServerThatDiesFreesEveryWaiterInWhateverOrderTheyBeganToWait(XSocket.Events events) {
        try (Stage stage = Stage.bare("640x480", null);
                XServer x = new XServer(new XDisplay(stage.environment().get("DISPLAY"), null), events)) {
            Ran.signal("STOP", stage.server().pid());
            List<Request.Pending> asked = List.of(
                    x.request(Op.GET_INPUT_FOCUS).ask(),
                    x.request(Op.GET_INPUT_FOCUS).ask());
            List<CompletableFuture<Reply>> waits = new ArrayList<>();
            for (Request.Pending pending : asked.reversed()) {
                waits.add(Unchecked.inBackground(pending::get));
                Unchecked.run(() -> Thread.sleep(100));
            }

            stage.server().destroyForcibly();

            waits.forEach(wait -> assertThat(wait)
                    .failsWithin(Unchecked.PATIENCE)
                    .withThrowableThat()
                    .withMessageContaining("has gone"));
        }
    }
}
