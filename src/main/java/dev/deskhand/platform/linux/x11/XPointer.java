package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Deadline;
import dev.deskhand.core.Point;
import dev.deskhand.desktop.Held;
import dev.deskhand.desktop.Pointer;
import java.time.Duration;

/** The pointer, through XTEST. */
final class XPointer implements Pointer {
    private static final int BUTTONS_IN_STATE = 5;
    private static final Duration REPLAY_LIMIT = Duration.ofMillis(250);

    private final XServer x;
    private final Monitors monitors;
    private final FakeInput input;

    XPointer(XServer x, Monitors monitors) {
        this.x = x;
        this.monitors = monitors;
        input = new FakeInput(x);
    }

    @Override
    public Point position() {
        Point origin = monitors.origin();
        return query().point(16).plus(-origin.x(), -origin.y());
    }

    @Override
    public void move(Point to) {
        Point origin = monitors.origin();
        input.motion(to.x() + origin.x(), to.y() + origin.y());
        x.flush();
    }

    @Override
    public Held press(Button button) {
        return press(
                switch (button) {
                    case LEFT -> 1;
                    case MIDDLE -> 2;
                    case RIGHT -> 3;
                });
    }

    @Override
    public void scrollOneNotch(Direction direction) {
        press(
                        switch (direction) {
                            case UP -> 4;
                            case DOWN -> 5;
                            case LEFT -> 6;
                            case RIGHT -> 7;
                        })
                .close();
    }

    /** A killed predecessor may have left one down. A button that the person holds is on another device, and stays. */
    void releaseAll() {
        for (int button = 1; button <= BUTTONS_IN_STATE; button++) {
            if (isDown(button)) {
                input.button(physical(button), false);
            }
        }
    }

    private Held press(int button) {
        int physical = physical(button);
        input.button(physical, true);
        x.flush();
        return () -> {
            input.button(physical, false);
            // A window manager freezes the pointer while it looks at a click. Keys sent meanwhile would overtake it.
            new Deadline(REPLAY_LIMIT.multipliedBy(100)).until(() -> !isDown(button), REPLAY_LIMIT);
        };
    }

    /** The server applies the person's button map, left-handed or with reversed scrolling, to fake input too. */
    private int physical(int button) {
        Reply map = x.request(Op.GET_POINTER_MAPPING).ask().get();
        for (int i = 0; i < map.u8(1); i++) {
            if (map.u8(Reply.BODY + i) == button) {
                return i + 1;
            }
        }
        return button;
    }

    private boolean isDown(int button) {
        return (query().u16(24) & 0x80 << button & 0x1F00) != 0;
    }

    private Reply query() {
        return x.request(Op.QUERY_POINTER).u32(x.root).ask().get();
    }
}
