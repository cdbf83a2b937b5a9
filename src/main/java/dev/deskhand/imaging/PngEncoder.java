package dev.deskhand.imaging;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes 8-bit RGB PNGs without metadata. The picture is cut into strips that are deflated on their own, on all cores,
 * and joined into one zlib stream; a strip that has not changed since the last picture is used again. Not thread-safe.
 */
public final class PngEncoder {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    private static final byte[] LAST_BLOCK = {0x03, 0x00};
    private static final int CHUNK_OVERHEAD = 12;
    private static final int ADLER_MODULUS = 65_521;
    /** A strip that fits zlib's buffer spares it the sliding of its hash table, which is a third of its work. */
    private static final int STRIP_BYTES = 65_000;

    private static final int FEWEST_STRIP_ROWS = 8;

    private @Nullable Raster last;
    private PngStrip[] strips = new PngStrip[0];

    public byte[] encode(Raster picture) {
        int height = picture.height();
        int stripRows = Math.max(FEWEST_STRIP_ROWS, STRIP_BYTES / (1 + 3 * picture.width()));
        PngStrip[] next = Arrays.copyOf(strips, (height + stripRows - 1) / stripRows);
        int[] changed = new int[next.length];
        int count = 0;
        for (int i = 0; i < next.length; i++) {
            if (!picture.sharesRows(last, i * stripRows, Math.min(height, (i + 1) * stripRows))) {
                changed[count++] = i;
            }
        }
        Parallel.forEach(count, n -> {
            int from = changed[n] * stripRows;
            next[changed[n]] = PngStrip.of(picture, from, Math.min(height, from + stripRows));
        });
        last = picture;
        strips = next;
        return assemble(picture);
    }

    private byte[] assemble(Raster picture) {
        int dataLength = ZLIB_HEADER.length + LAST_BLOCK.length + 4;
        for (PngStrip strip : strips) {
            dataLength += strip.deflated().length;
        }
        ByteBuffer png = ByteBuffer.allocate(SIGNATURE.length + 3 * CHUNK_OVERHEAD + 13 + dataLength);
        png.put(SIGNATURE);
        int start = beginChunk(png, "IHDR", 13);
        png.putInt(picture.width()).putInt(picture.height()).put(new byte[] {8, /* RGB */ 2, 0, 0, 0});
        endChunk(png, start);
        start = beginChunk(png, "IDAT", dataLength);
        png.put(ZLIB_HEADER);
        for (PngStrip strip : strips) {
            png.put(strip.deflated());
        }
        png.put(LAST_BLOCK).putInt(checksum());
        endChunk(png, start);
        endChunk(png, beginChunk(png, "IEND", 0));
        return png.array();
    }

    /** The Adler-32 of all strips together, from that of each. */
    private int checksum() {
        long low = 1;
        long high = 0;
        for (PngStrip strip : strips) {
            long carried = (long) strip.rawLength() * (low + ADLER_MODULUS - 1);
            high = (high + (strip.adler() >>> 16) + carried) % ADLER_MODULUS;
            low = (low + (strip.adler() & 0xFFFF) + ADLER_MODULUS - 1) % ADLER_MODULUS;
        }
        return (int) (high << 16 | low);
    }

    private static int beginChunk(ByteBuffer png, String type, int length) {
        int start = png.putInt(length).position();
        png.put(type.getBytes(US_ASCII));
        return start;
    }

    private static void endChunk(ByteBuffer png, int start) {
        CRC32 crc = new CRC32();
        crc.update(png.slice(start, png.position() - start));
        png.putInt((int) crc.getValue());
    }
}
