package dev.deskhand.selftest;

import static java.util.Objects.requireNonNull;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Activation;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Pointer;
import dev.deskhand.desktop.Window;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the checks work with: the desktop, windows opened on first use, and ways to wait for an outcome. */
final class Rig implements AutoCloseable {
    private static final Duration SETTLING = Duration.ofSeconds(2);

    final Desktop desktop;
    final Deadline deadline = new Deadline(Duration.ofMinutes(30));
    final Duration patience;

    private final Supplier<? extends TestWindow> opener;
    private final List<TestWindow> opened = new ArrayList<>();
    private @Nullable RuntimeException openingFailure;

    Rig(Desktop desktop, Supplier<? extends TestWindow> opener, Duration patience) {
        this.desktop = desktop;
        this.opener = opener;
        this.patience = patience;
    }

    TestWindow window() {
        return open(0);
    }

    /** Another one, to cover the first and to take the keyboard from it. */
    TestWindow rival() {
        window();
        return open(1);
    }

    /** The window as the seam lists it now. */
    Window listed(TestWindow window) {
        await(() -> find(window).isPresent(), "The test window is not in the list of windows.");
        return find(window).orElseThrow(() -> Verdict.failed("The test window has closed."));
    }

    Optional<Window> find(TestWindow window) {
        return desktop.windows().scene().windows().stream()
                .filter(candidate -> candidate.title().equals(window.title()))
                .findFirst();
    }

    Window awaitListed(TestWindow window, Predicate<Window> state, String otherwise) {
        await(() -> state.test(listed(window)), otherwise);
        return listed(window);
    }

    Window activate(TestWindow window) {
        BooleanSupplier isReady = () -> isInFront(listed(window)) && window.hasKeyboard();
        if (!isReady.getAsBoolean()
                && !Activation.insist(desktop.windows(), listed(window), isReady, patience, deadline)) {
            throw Verdict.failed(
                    isInFront(listed(window))
                            ? "The test window is listed as focused, but has not got the keyboard."
                            : "The test window did not come to the front.");
        }
        return listed(window);
    }

    /** Brings the window to the front, finds its card, and forgets what it has received. */
    Card front() {
        activate(window());
        Card card = awaitCard(
                () -> desktop.screen().read(onScreen(listed(window()).bounds()), Card::find),
                "A capture of the window's rectangle does not show the test card whole, in its true colours.");
        window().takeReceived();
        return card;
    }

    /** Returns once it has been found twice in one place, as a window may still be gliding there. */
    Card awaitCard(Supplier<Optional<Card>> search, String otherwise) {
        AtomicReference<Optional<Card>> last = new AtomicReference<>(Optional.empty());
        await(
                () -> {
                    Optional<Card> now = search.get();
                    return last.getAndSet(now).equals(now) && now.isPresent();
                },
                otherwise);
        return requireNonNull(last.get()).orElseThrow();
    }

    /** Moves the pointer to a point of the card, and refuses to go on if a button would act on anything else. */
    void aim(Card card, Point own) {
        aim(card.toScreen(own));
    }

    void aim(Point point) {
        desktop.pointer().move(point);
        await(() -> desktop.pointer().position().equals(point), "The pointer did not arrive at " + point + ".");
        Verdict.require(reaches(point, listed(window())), "Something covers the test window, so nothing was sent.");
    }

    void click(Pointer.Button button) {
        desktop.pointer().press(button).close();
    }

    /** For just before keys go. */
    void requireKeyboard() {
        Verdict.require(listed(window()).focused(), "The test window lost the keyboard, so no more keys were sent.");
    }

    /** Waits for exactly this input. Of a drag's motion, which systems merge at will, only the end counts. */
    void awaitReceived(Card card, List<Received> expected) {
        List<Received> got = new ArrayList<>();
        deadline.until(
                () -> {
                    for (Received next : window().takeReceived()) {
                        if (next.isDrag() && !got.isEmpty() && got.getLast().isDrag()) {
                            got.removeLast();
                        }
                        got.add(next);
                    }
                    return got.size() >= expected.size();
                },
                patience);
        Verdict.require(
                got.size() == expected.size()
                        && IntStream.range(0, got.size())
                                .allMatch(i -> got.get(i).matches(expected.get(i), card.slack())),
                "Sent " + expected + ", and the window received " + got + ".");
    }

    int colourAt(Point point) {
        return desktop.screen()
                .read(
                        new Rect(point.x(), point.y(), 1, 1),
                        pixel -> pixel.data().get(0));
    }

    void await(BooleanSupplier condition, String otherwise) {
        Verdict.require(deadline.until(condition, patience), otherwise);
    }

    @Override
    public void close() {
        opened.forEach(TestWindow::close);
    }

    private boolean isInFront(Window window) {
        return window.focused()
                && !window.minimized()
                && reaches(window.bounds().centre(), window);
    }

    private boolean reaches(Point point, Window window) {
        return desktop.windows().receiverAt(point) == window.id();
    }

    private Rect onScreen(Rect area) {
        Rect visible = area.intersection(desktop.screen().bounds());
        Verdict.require(visible.hasArea(), "The test window is listed at " + area + ", which is on no display.");
        return visible;
    }

    private TestWindow open(int index) {
        if (index == opened.size()) {
            if (openingFailure != null) {
                throw Verdict.skipped("It needs the test window, which did not open.");
            }
            try {
                opened.add(opener.get());
            } catch (RuntimeException e) {
                openingFailure = e;
                throw e;
            }
            // A new window asks for the keyboard by itself, and must not do so in the middle of a check.
            deadline.until(opened.get(index)::hasKeyboard, SETTLING);
        }
        return opened.get(index);
    }
}
