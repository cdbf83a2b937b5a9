package dev.deskhand.platform.linux.atspi;

import org.freedesktop.dbus.types.UInt32;

/** The toolkits whose habits differ. */
enum Toolkit {
    /** GTK 3 and LibreOffice, through ATK. */
    ATK,
    /** Marks next to nothing as showing, and its list of children skips some. */
    GTK4,
    QT,
    /** Builds its tree only once asked, and updates it some time after the page. */
    CHROMIUM;

    static Toolkit of(String name, String version) {
        if (name.equalsIgnoreCase("gtk") && version.startsWith("4")) {
            return GTK4;
        }
        return name.equalsIgnoreCase("qt") ? QT : name.equalsIgnoreCase("chromium") ? CHROMIUM : ATK;
    }

    /** The screen's; but GTK 4 knows only its window's, and logs a warning when asked for others. */
    UInt32 coordinates() {
        return new UInt32(this == GTK4 ? 1 : 0);
    }

    /** GTK 4 names an unlabelled widget after its class, and some versions say a label twice. */
    String tidy(String name) {
        int half = name.length() / 2;
        if (this != GTK4 || name.isEmpty()) {
            return name;
        }
        if (name.charAt(half) == ' ' && name.substring(0, half).equals(name.substring(half + 1))) {
            return name.substring(0, half);
        }
        return name.matches("(Gtk|Adw)[A-Z]\\w+") ? "" : name;
    }
}
