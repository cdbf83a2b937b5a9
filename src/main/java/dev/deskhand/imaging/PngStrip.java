package dev.deskhand.imaging;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/** Some rows of a PNG, filtered and deflated without reference to any other rows. */
@SuppressWarnings("ArrayRecordComponent")
record PngStrip(byte[] deflated, int adler, int rawLength) {
    private static final byte FILTER_NONE = 0;
    private static final byte FILTER_UP = 2;
    private static final int HIGH_BITS = 0x80808080;
    private static final int SAMPLE_STEP = 7;
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final Queue<Workspace> IDLE = new ConcurrentLinkedQueue<>();

    /** Reused, since a new deflater costs as much as a flat strip does. */
    private static final class Workspace {
        final Deflater deflater = new Deflater(Deflater.BEST_SPEED, /* nowrap= */ true);
        byte[] raw = new byte[0];
        byte[] deflated = new byte[0];
    }

    static PngStrip of(Raster picture, int from, int to) {
        Workspace work = Objects.requireNonNullElseGet(IDLE.poll(), Workspace::new);
        int stride = 1 + 3 * picture.width();
        int length = stride * (to - from);
        if (work.raw.length <= length) {
            work.raw = new byte[length + 1];
            work.deflated = new byte[length + length / 8 + 256];
        }
        int[] differences = new int[picture.width()];
        for (int y = from, at = 0; y < to; y++, at += stride) {
            int[] row = picture.row(y);
            boolean up = y > from && paysToFilter(row, picture.row(y - 1));
            if (up) {
                subtract(row, picture.row(y - 1), differences);
            }
            work.raw[at] = up ? FILTER_UP : FILTER_NONE;
            pack(up ? differences : row, work.raw, at + 1);
        }
        Adler32 adler = new Adler32();
        adler.update(work.raw, 0, length);
        work.deflater.reset();
        work.deflater.setInput(work.raw, 0, length);
        // SYNC_FLUSH ends on a byte boundary without ending the stream, so strips can be joined.
        int size = work.deflater.deflate(work.deflated, 0, work.deflated.length, Deflater.SYNC_FLUSH);
        PngStrip strip = new PngStrip(Arrays.copyOf(work.deflated, size), (int) adler.getValue(), length);
        IDLE.add(work);
        return strip;
    }

    /** Text deflates best as it is, since glyphs repeat. Rows much like the one above, and photographs, do not. */
    private static boolean paysToFilter(int[] row, int[] above) {
        int samples = 0;
        int unlikeAbove = 0;
        int unlikeLeft = 0;
        for (int x = 1; x < row.length; x += SAMPLE_STEP, samples++) {
            unlikeAbove += row[x] != above[x] ? 1 : 0;
            unlikeLeft += row[x] != row[x - 1] ? 1 : 0;
        }
        return 2 * unlikeAbove < unlikeLeft || 4 * unlikeLeft > 3 * samples;
    }

    /** Subtracts four bytes at once, with no borrow from one to the next. */
    private static void subtract(int[] row, int[] above, int[] differences) {
        for (int x = 0; x < row.length; x++) {
            differences[x] = ((row[x] | HIGH_BITS) - (above[x] & ~HIGH_BITS)) ^ ((row[x] ^ ~above[x]) & HIGH_BITS);
        }
    }

    /** One store a pixel: its fourth byte is overwritten by the next. */
    private static void pack(int[] row, byte[] raw, int start) {
        for (int x = 0; x < row.length; x++) {
            INT.set(raw, start + 3 * x, row[x] << 8);
        }
    }
}
