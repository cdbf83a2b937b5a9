package dev.deskhand.platform.linux.x11;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskhand.core.Deadline;
import dev.deskhand.desktop.Clipboard;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The CLIPBOARD selection, as the ICCCM has it. X stores nothing: its owner is asked for the text at each paste. */
final class XClipboard implements Clipboard {
    private static final int SELECTION_REQUEST = 30;
    private static final int SELECTION_NOTIFY = 31;
    private static final int APPEND = 2;
    private static final int PIECE_BYTES = 32_768;
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(3);

    private final XServer x;
    private final int window;
    private volatile String offered = "";
    private volatile CompletableFuture<Boolean> converted = new CompletableFuture<>();

    /** @param x a connection whose events are pushed */
    XClipboard(XServer x) {
        this.x = x;
        window = x.createHelperWindow();
        x.listen(event -> {
            if (event.eventType() == SELECTION_REQUEST) {
                answer(event);
            } else if (event.eventType() == SELECTION_NOTIFY && event.u32(8) == window) {
                converted.complete(event.u32(20) != XServer.NONE);
            }
        });
    }

    @Override
    public synchronized Optional<String> read(Deadline deadline) {
        if (!convert(Atom.TARGETS, deadline)) {
            return Optional.empty();
        }
        int[] targets = x.property(window, Atom.CLIPBOARD).numbers();
        if (x.includes(targets, Atom.PASSWORD_HINT)) {
            throw Clipboard.concealed();
        }
        if (!convert(x.includes(targets, Atom.UTF8_STRING) ? Atom.UTF8_STRING : Atom.STRING, deadline)) {
            return Optional.empty();
        }
        Reply head = x.request(Op.GET_PROPERTY)
                .u32(window, x.atom(Atom.CLIPBOARD), 0, 0, 0)
                .ask()
                .get();
        String text = x.property(window, Atom.CLIPBOARD, MAX_CHARACTERS + 1).text();
        // An owner sends in increments only what is far larger than the limit.
        if (head.u32(8) == x.atom(Atom.INCR) || text.length() > MAX_CHARACTERS) {
            throw Clipboard.tooLarge();
        }
        return Optional.of(text);
    }

    @Override
    public void write(String text) {
        offered = text;
        x.request(Op.SET_SELECTION_OWNER).u32(window, x.atom(Atom.CLIPBOARD), 0).send();
        x.sync();
    }

    @Override
    public boolean holdsOurs() {
        return x.request(Op.GET_SELECTION_OWNER)
                        .u32(x.atom(Atom.CLIPBOARD))
                        .ask()
                        .get()
                        .u32(8)
                == window;
    }

    private boolean convert(Atom target, Deadline deadline) {
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        converted = answer;
        x.request(Op.CONVERT_SELECTION)
                .u32(window, x.atom(Atom.CLIPBOARD), x.atom(target), x.atom(Atom.CLIPBOARD), 0)
                .send();
        x.flush();
        if (!deadline.await(answer, ANSWER_LIMIT)) {
            throw Clipboard.unanswered();
        }
        return answer.join();
    }

    private void answer(Reply request) {
        int requestor = request.u32(12);
        int target = request.u32(20);
        int property = request.u32(24) == XServer.NONE ? target : request.u32(24);
        if (target == x.atom(Atom.TARGETS)) {
            x.setNumbers(requestor, property, Atom.ATOM, x.atom(Atom.TARGETS), x.atom(Atom.UTF8_STRING));
        } else if (target == x.atom(Atom.UTF8_STRING) || target == x.atom(Atom.STRING)) {
            byte[] text = offered.getBytes(target == x.atom(Atom.STRING) ? ISO_8859_1 : UTF_8);
            for (int at = 0; at == 0 || at < text.length; at += PIECE_BYTES) {
                byte[] piece = Arrays.copyOfRange(text, at, Math.min(text.length, at + PIECE_BYTES));
                x.request(Op.CHANGE_PROPERTY, at == 0 ? 0 : APPEND)
                        .u32(requestor, property, target)
                        .u8(8)
                        .pad(3)
                        .u32(piece.length)
                        .bytes(piece)
                        .send();
            }
        } else {
            property = XServer.NONE;
        }
        x.request(Op.SEND_EVENT)
                .u32(requestor, 0)
                .u8(SELECTION_NOTIFY)
                .pad(3)
                .u32(request.u32(4), requestor, request.u32(16), target, property)
                .pad(8)
                .send();
        x.flush();
    }
}
