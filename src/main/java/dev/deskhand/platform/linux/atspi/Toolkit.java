package dev.deskhand.platform.linux.atspi;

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
}
