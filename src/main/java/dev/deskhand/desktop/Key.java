package dev.deskhand.desktop;

/** A key by its meaning, not its position. */
public sealed interface Key {
    /** The key that gives this character. */
    record Printable(int codePoint) implements Key {}

    /** A name that only the platform may know, such as the X keysym {@code XF86AudioPlay}. */
    record Native(String name) implements Key {}

    /** Keys that every system has. */
    enum Named implements Key {
        CTRL,
        SHIFT,
        ALT,
        SUPER,
        ENTER,
        TAB,
        ESCAPE,
        BACKSPACE,
        DELETE,
        INSERT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        LEFT,
        RIGHT,
        UP,
        DOWN,
        MENU,
        PRINT,
        PAUSE,
        CAPS_LOCK,
        NUM_LOCK,
        SCROLL_LOCK,
        F1,
        F2,
        F3,
        F4,
        F5,
        F6,
        F7,
        F8,
        F9,
        F10,
        F11,
        F12,
        F13,
        F14,
        F15,
        F16,
        F17,
        F18,
        F19,
        F20,
        F21,
        F22,
        F23,
        F24,
        KP_0,
        KP_1,
        KP_2,
        KP_3,
        KP_4,
        KP_5,
        KP_6,
        KP_7,
        KP_8,
        KP_9,
        KP_ADD,
        KP_SUBTRACT,
        KP_MULTIPLY,
        KP_DIVIDE,
        KP_DECIMAL,
        KP_ENTER
    }

    default boolean isModifier() {
        return this == Named.CTRL || this == Named.SHIFT || this == Named.ALT || this == Named.SUPER;
    }
}
