package dev.deskhand.platform.linux.x11;

import dev.deskhand.core.Point;
import dev.deskhand.core.Rect;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.Charset;

/** A reply or an event, read by byte offset. */
record Reply(ByteBuffer bytes) {
    /** Where the lists of most replies begin. */
    static final int BODY = 32;

    int u8(int offset) {
        return bytes.get(offset) & 0xFF;
    }

    int u16(int offset) {
        return bytes.getShort(offset) & 0xFFFF;
    }

    int i16(int offset) {
        return bytes.getShort(offset);
    }

    int u32(int offset) {
        return bytes.getInt(offset);
    }

    /** Two signed positions and two sizes, as X lays out a rectangle. */
    Rect rect(int offset) {
        return new Rect(i16(offset), i16(offset + 2), u16(offset + 4), u16(offset + 6));
    }

    Point point(int offset) {
        return new Point(i16(offset), i16(offset + 2));
    }

    int[] u32s(int offset, int count) {
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = u32(offset + 4 * i);
        }
        return values;
    }

    IntBuffer body() {
        return bytes.slice(BODY, bytes.limit() - BODY).order(bytes.order()).asIntBuffer();
    }

    String text(int offset, int length, Charset charset) {
        return charset.decode(bytes.slice(offset, length)).toString();
    }

    /** An event's type, whether or not another client sent it. */
    int eventType() {
        return u8(0) & 0x7F;
    }
}
