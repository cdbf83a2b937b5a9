package dev.deskhand.platform.linux.x11;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;

/** libxcb's transport. Pointers are passed as {@code long}, which limits Deskhand to 64-bit systems. */
final class Xcb {
    static final int REQUEST_CHECKED = 1;

    static {
        Native.register(Xcb.class, NativeLibrary.getInstance("libxcb.so.1"));
    }

    private Xcb() {}

    static native long xcb_connect(String display, int[] screen);

    static native int xcb_connection_has_error(long connection);

    static native long xcb_get_setup(long connection);

    static native int xcb_get_file_descriptor(long connection);

    static native int xcb_generate_id(long connection);

    static native long xcb_send_request64(long connection, int flags, long vector, long request);

    /** Passes the descriptor with the next request, and closes it. */
    static native void xcb_send_fd(long connection, int descriptor);

    static native int xcb_flush(long connection);

    static native long xcb_wait_for_reply64(long connection, long sequence, long[] error);

    static native long xcb_request_check(long connection, int sequence);

    static native long xcb_wait_for_event(long connection);

    static native long xcb_poll_for_event(long connection);

    static native long xcb_poll_for_queued_event(long connection);

    static native void xcb_disconnect(long connection);
}
