package dev.deskhand.platform.linux.x11;

import static java.util.Objects.requireNonNull;

import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Held;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;

/** A connected X server: its root window, extensions and atoms, and the requests that all parts need. */
final class XServer implements AutoCloseable {
    static final int NONE = 0;
    static final int CLIENT_MESSAGE = 33;
    static final int STRUCTURE_NOTIFY = 1 << 17;
    static final int SUBSTRUCTURE_NOTIFY = 1 << 19;
    static final int SUBSTRUCTURE_REDIRECT = 1 << 20;
    static final int PROPERTY_CHANGE = 1 << 22;
    static final int CW_BACK_PIXEL = 1 << 1;
    static final int CW_OVERRIDE_REDIRECT = 1 << 9;
    private static final int CW_EVENT_MASK = 1 << 11;
    private static final int MAX_PROPERTY_WORDS = 4096;

    private record Offered(int opcode, int firstEvent) {}

    final XDisplay display;
    final int root;
    final int depth;
    final SentInput sent = new SentInput();
    private final XSocket socket;
    private final int resourceBase;
    private final int resourceMask;
    private final Map<Extension, Offered> extensions = new EnumMap<>(Extension.class);
    private final Map<Atom, Integer> atoms = new EnumMap<>(Atom.class);

    XServer(XDisplay display, XSocket.Events events) {
        this.display = display;
        int[] screenNumber = new int[1];
        socket = XSocket.connect(display, events, screenNumber);
        Reply setup = socket.setup();
        int screen = screenOffset(setup, screenNumber[0]);
        root = setup.u32(screen);
        depth = setup.u8(screen + 38);
        resourceBase = setup.u32(12);
        resourceMask = setup.u32(16);
        findExtensions();
        Map<Atom, Request.Pending> asked = new EnumMap<>(Atom.class);
        for (Atom atom : Atom.values()) {
            asked.put(atom, request(Op.INTERN_ATOM).name(atom.wireName()).ask());
        }
        asked.forEach((atom, pending) -> atoms.put(atom, pending.get().u32(8)));
    }

    Request request(Op op) {
        return request(op, 0);
    }

    /** @param detail the byte that follows a core request's opcode */
    Request request(Op op, int detail) {
        return op.extension == null
                ? new Request(socket, op.code, detail)
                : new Request(socket, offered(op.extension).opcode(), op.code);
    }

    boolean has(Extension extension) {
        return extensions.containsKey(extension);
    }

    int firstEvent(Extension extension) {
        return offered(extension).firstEvent();
    }

    int opcode(Extension extension) {
        return offered(extension).opcode();
    }

    /** Whether this connection made the resource. */
    boolean isOwn(int resource) {
        return sameClient(resource, resourceBase);
    }

    int atom(Atom atom) {
        return requireNonNull(atoms.get(atom));
    }

    int newId() {
        return socket.newId();
    }

    /** Whether one program made both resources. */
    boolean sameClient(int first, int second) {
        return (first & ~resourceMask) == (second & ~resourceMask);
    }

    Property property(int window, Atom name) {
        return property(window, name, MAX_PROPERTY_WORDS);
    }

    void setNumbers(int window, int property, Atom type, int... numbers) {
        request(Op.CHANGE_PROPERTY)
                .u32(window, property, atom(type))
                .u8(32)
                .pad(3)
                .u32(numbers.length)
                .u32(numbers)
                .send();
    }

    Property property(int window, Atom name, int maxWords) {
        return new Property(
                request(Op.GET_PROPERTY).u32(window, atom(name), 0, 0, maxWords).ask(), atom(Atom.STRING));
    }

    boolean includes(int[] atomList, Atom wanted) {
        int id = atom(wanted);
        for (int candidate : atomList) {
            if (candidate == id) {
                return true;
            }
        }
        return false;
    }

    /** @param data up to five numbers */
    void sendMessage(int destination, int eventMask, int window, Atom type, int... data) {
        request(Op.SEND_EVENT)
                .u32(destination, eventMask)
                .u8(CLIENT_MESSAGE, 32)
                .pad(2)
                .u32(window, atom(type))
                .u32(Arrays.copyOf(data, 5))
                .send();
        flush();
    }

    /** An unmapped child of the root that the window manager leaves alone. */
    int createWindow(Rect bounds, int colour) {
        int window = newId();
        request(Op.CREATE_WINDOW)
                .u32(window, root)
                .u16(bounds.x(), bounds.y(), bounds.width(), bounds.height(), /* border */ 0, /* InputOutput */ 1)
                .u32(/* the parent's visual */ 0, CW_BACK_PIXEL | CW_OVERRIDE_REDIRECT, colour, 1)
                .send();
        return window;
    }

    /** A window that is never shown, for requests that need one. */
    int createHelperWindow() {
        return createWindow(new Rect(-10, -10, 1, 1), 0);
    }

    /** Moves, resizes and raises a window that no window manager stands between. */
    void place(int window, Rect bounds) {
        int positionSizeAndStacking = 0x4F;
        request(Op.CONFIGURE_WINDOW)
                .u32(window)
                .u16(positionSizeAndStacking, 0)
                .u32(bounds.x(), bounds.y(), bounds.width(), bounds.height(), /* above */ 0)
                .send();
    }

    Held listen(Consumer<Reply> listener) {
        return socket.listen(listener);
    }

    /** @param eventMask replaces what this connection asked of the window before */
    void selectEvents(int window, int eventMask) {
        request(Op.CHANGE_WINDOW_ATTRIBUTES)
                .u32(window, CW_EVENT_MASK, eventMask)
                .send();
    }

    void drain() {
        socket.drain();
    }

    boolean isKnown(int atom) {
        return atoms.containsValue(atom);
    }

    void flush() {
        socket.flush();
    }

    /** Returns once the server has carried out all that was sent. */
    void sync() {
        request(Op.GET_INPUT_FOCUS).ask().get();
    }

    boolean isLost() {
        return socket.isLost();
    }

    @Override
    public void close() {
        socket.close();
    }

    private Offered offered(Extension extension) {
        Offered offered = extensions.get(extension);
        if (offered == null) {
            throw ErrorCode.UNSUPPORTED.error(
                    "The X display " + display.name() + " lacks the " + extension.wireName + " extension.",
                    "Enable it in the X server, or start with --deskhand.desktop=private.");
        }
        return offered;
    }

    private void findExtensions() {
        for (Extension extension : Extension.values()) {
            Reply reply =
                    request(Op.QUERY_EXTENSION).name(extension.wireName).ask().get();
            if (reply.u8(8) != 0) {
                extensions.put(extension, new Offered(reply.u8(9), reply.u8(10)));
                if (extension.major >= 0) {
                    new Request(socket, reply.u8(9), 0)
                            .u32(extension.major, extension.minor)
                            .ask()
                            .get();
                }
            }
        }
        if (has(Extension.XKB)) {
            request(Op.XKB_USE_EXTENSION).u16(1, 0).ask().get();
        }
    }

    /** Skips the vendor's name, the pixmap formats, and the earlier screens with their depths and visuals. */
    private static int screenOffset(Reply setup, int screenNumber) {
        int offset = 40 + (setup.u16(24) + 3) / 4 * 4 + 8 * setup.u8(29);
        for (int screen = 0; screen < screenNumber; screen++) {
            int depths = setup.u8(offset + 39);
            offset += 40;
            for (int i = 0; i < depths; i++) {
                offset += 8 + 24 * setup.u16(offset + 2);
            }
        }
        return offset;
    }
}
