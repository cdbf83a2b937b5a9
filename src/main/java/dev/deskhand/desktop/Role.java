package dev.deskhand.desktop;

/** What an element is, in one vocabulary for all systems and toolkits. */
public enum Role {
    WINDOW(Kind.CONTAINER),
    DIALOG(Kind.CONTAINER),
    ALERT(Kind.CONTAINER),
    DOCUMENT(Kind.CONTAINER),
    GROUP(Kind.CONTAINER),
    TOOLBAR(Kind.CONTAINER),
    MENUBAR(Kind.CONTAINER),
    TABLIST(Kind.CONTAINER),
    LIST(Kind.CONTAINER),
    TREE(Kind.CONTAINER),
    TABLE(Kind.CONTAINER),
    SHEET(Kind.CONTAINER),
    STATUS(Kind.CONTAINER),
    BUTTON(Kind.PRESSABLE),
    TOGGLE(Kind.PRESSABLE),
    CHECKBOX(Kind.PRESSABLE),
    RADIO(Kind.PRESSABLE),
    LINK(Kind.PRESSABLE),
    MENUITEM(Kind.PRESSABLE),
    MENU(Kind.CONTROL),
    TAB(Kind.CONTROL),
    ITEM(Kind.CONTROL),
    ROW(Kind.CONTROL),
    CELL(Kind.CONTROL),
    HEADER(Kind.CONTROL),
    TEXTBOX(Kind.CONTROL),
    PASSWORD(Kind.CONTROL),
    COMBOBOX(Kind.CONTROL),
    SLIDER(Kind.CONTROL),
    SPINBUTTON(Kind.CONTROL),
    /** A word found by OCR. */
    WORD(Kind.CONTROL),
    PROGRESS(Kind.CONTENT),
    HEADING(Kind.CONTENT),
    IMAGE(Kind.CONTENT),
    TEXT(Kind.CONTENT);

    private enum Kind {
        CONTAINER,
        PRESSABLE,
        CONTROL,
        CONTENT
    }

    private final Kind kind;

    Role(Kind kind) {
        this.kind = kind;
    }

    /** Whether its default action means the same as a click. */
    public boolean isPressable() {
        return kind == Kind.PRESSABLE;
    }

    public boolean isControl() {
        return kind == Kind.PRESSABLE || kind == Kind.CONTROL;
    }

    public boolean isContent() {
        return kind == Kind.CONTENT;
    }
}
