package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.DeskhandException;
import dev.deskhand.core.Threads;
import dev.deskhand.desktop.HumanInput;
import dev.deskhand.desktop.Key;
import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Hears all input through XInput 2's raw events, which come whoever has the focus or a grab, and passes on others'. */
final class InputWatch implements AutoCloseable {
    private static final int GENERIC_EVENT = 35;
    private static final int RAW_KEY_PRESS = 13;
    private static final int RAW_KEY_RELEASE = 14;
    private static final int RAW_BUTTON_PRESS = 15;
    private static final int RAW_MOTION = 17;
    private static final int ALL_MASTER_DEVICES = 1;
    private static final int XTEST_POINTER = 4;
    private static final int CONTROL_ROW = 2;
    private static final int ALT_ROW = 3;
    private static final Duration CATCH_UP_LIMIT = Duration.ofSeconds(1);

    private final XServer x;
    private final XServer events;
    private final XPointer pointer;
    private final Consumer<HumanInput> listener;
    private final int opcode;
    private final BitSet heldByPerson = new BitSet();
    private final int mailbox;
    private final Queue<CompletableFuture<Boolean>> awaitedMarks = new ConcurrentLinkedQueue<>();

    /** The event thread must not wait for a reply. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("x-input"));

    InputWatch(XServer x, XServer events, XPointer pointer, Consumer<HumanInput> listener) {
        this.x = x;
        this.events = events;
        this.pointer = pointer;
        this.listener = listener;
        opcode = events.opcode(Extension.INPUT);
        mailbox = events.createHelperWindow();
        // Before version 2.1, raw events go to a grabbing client alone.
        events.request(Op.INPUT_QUERY_VERSION).u16(2, 2).ask().get();
        events.listen(this::hear);
        events.request(Op.INPUT_SELECT_EVENTS)
                .u32(x.root)
                .u16(/* masks */ 1, 0, ALL_MASTER_DEVICES, /* words */ 1)
                .u32(1 << RAW_KEY_PRESS | 1 << RAW_KEY_RELEASE | 1 << RAW_BUTTON_PRESS | 1 << RAW_MOTION)
                .send();
        events.sync();
    }

    /** Sends a mark the way that input takes, through the server and both threads, and waits for it. */
    void catchUp(Deadline deadline) {
        CompletableFuture<Boolean> arrived = new CompletableFuture<>();
        awaitedMarks.add(arrived);
        events.sendMessage(mailbox, 0, mailbox, Atom._DESKHAND_MARK);
        deadline.await(arrived, CATCH_UP_LIMIT);
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }

    private void hear(Reply event) {
        if (event.eventType() == GENERIC_EVENT && event.u8(1) == opcode) {
            hearInput(event);
        } else if (event.eventType() == XServer.CLIENT_MESSAGE && event.u32(4) == mailbox) {
            later(() -> Optional.ofNullable(awaitedMarks.poll()).ifPresent(mark -> mark.complete(true)));
        }
    }

    private void hearInput(Reply event) {
        int type = event.u16(8);
        int keycode = event.u32(16) & 0xFF;
        boolean faked = event.u16(20) == XTEST_POINTER || event.u16(20) == Keymap.XTEST_KEYBOARD;
        int kind = type == RAW_MOTION ? SentInput.MOTION : type == RAW_BUTTON_PRESS ? SentInput.BUTTON : keycode;
        if (type == RAW_KEY_RELEASE) {
            heldByPerson.clear(keycode);
        } else if (faked && x.sent.claim(kind)) {
            return;
        } else if (type == RAW_MOTION) {
            listener.accept(new HumanInput.Move());
        } else if (type == RAW_BUTTON_PRESS) {
            later(() -> listener.accept(new HumanInput.Click(pointer.position())));
        } else {
            heldByPerson.set(keycode);
            BitSet held = (BitSet) heldByPerson.clone();
            later(() -> tellOfKey(keycode, held));
        }
    }

    private void tellOfKey(int keycode, BitSet held) {
        Request.Pending symbols =
                x.request(Op.GET_KEYBOARD_MAPPING).u8(keycode, 1).ask();
        Reply modifiers = x.request(Op.GET_MODIFIER_MAPPING).ask().get();
        boolean escape = symbols.get().u32(Reply.BODY) == Keysyms.of(Key.Named.ESCAPE);
        if (IntStream.range(0, 8).noneMatch(row -> keysOf(modifiers, row).get(keycode))) {
            listener.accept(new HumanInput.KeyPress(
                    escape,
                    keysOf(modifiers, CONTROL_ROW).intersects(held)
                            && keysOf(modifiers, ALT_ROW).intersects(held)));
        }
    }

    private static BitSet keysOf(Reply modifiers, int row) {
        BitSet keys = new BitSet();
        int perRow = modifiers.u8(1);
        IntStream.range(0, perRow).forEach(i -> keys.set(modifiers.u8(Reply.BODY + row * perRow + i)));
        return keys;
    }

    private void later(Runnable work) {
        worker.execute(() -> {
            try {
                work.run();
            } catch (DeskhandException displayLost) {
                // No input can be sent there any more either.
            }
        });
    }
}
