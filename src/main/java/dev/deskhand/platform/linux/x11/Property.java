package dev.deskhand.platform.linux.x11;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/** A window property on its way. One that is absent, or whose window has gone, reads as empty. */
record Property(Request.Pending pending, int latin1Type) {
    int[] numbers() {
        Reply reply = pending.orNull();
        return reply == null || reply.u8(1) != 32 ? new int[0] : reply.u32s(Reply.BODY, reply.u32(16));
    }

    /** The first number, or 0. */
    int number() {
        int[] numbers = numbers();
        return numbers.length == 0 ? 0 : numbers[0];
    }

    String text() {
        Reply reply = pending.orNull();
        if (reply == null || reply.u8(1) != 8) {
            return "";
        }
        return reply.text(Reply.BODY, reply.u32(16), reply.u32(8) == latin1Type ? ISO_8859_1 : UTF_8);
    }
}
