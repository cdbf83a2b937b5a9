package dev.deskhand.platform.linux.x11;

import com.sun.jna.Pointer;
import dev.deskhand.core.ErrorCode;
import dev.deskhand.core.Rect;
import dev.deskhand.desktop.Pixels;
import java.nio.IntBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a drawable's pixels, through one reused block of shared memory where the server can share any. */
final class ImageReader implements AutoCloseable {
    private static final int Z_PIXMAP = 2;
    private static final int ALL_PLANES = -1;

    private record Segment(int id, long address, int size, IntBuffer pixels) {}

    private final XServer x;
    private boolean canShare;
    private @Nullable Segment segment;

    ImageReader(XServer x) {
        this.x = x;
        canShare = x.has(Extension.SHM) && x.display.isLocal();
    }

    /** @param onScreen where {@code area} of the drawable lies, in screen units */
    synchronized <T> T read(int drawable, Rect area, Rect onScreen, Function<Pixels, T> reader) {
        if (x.depth != 24 && x.depth != 32) {
            throw ErrorCode.UNSUPPORTED.error(
                    "The X display has " + x.depth + " bits of colour.", "Run the display at a depth of 24.");
        }
        Segment shared = segmentOf(4 * area.width() * area.height());
        Request request = (shared == null ? x.request(Op.GET_IMAGE, Z_PIXMAP) : x.request(Op.SHM_GET_IMAGE))
                .u32(drawable)
                .u16(area.x(), area.y(), area.width(), area.height())
                .u32(ALL_PLANES);
        if (shared != null) {
            request.u8(Z_PIXMAP).pad(3).u32(shared.id(), 0);
        }
        Reply reply = request.ask().get();
        return reader.apply(
                new Pixels(onScreen, area.width(), area.height(), shared == null ? reply.body() : shared.pixels()));
    }

    @Override
    public synchronized void close() {
        if (segment != null) {
            Libc.munmap(segment.address(), segment.size());
            segment = null;
        }
    }

    private @Nullable Segment segmentOf(int size) {
        if (segment != null && segment.size() < size) {
            x.request(Op.SHM_DETACH).u32(segment.id()).send();
            close();
        }
        if (segment == null && canShare) {
            segment = attach(size);
            canShare = segment != null;
        }
        return segment;
    }

    /** A memory file, unlike a System V segment, cannot outlive a killed process or be mistaken in a container. */
    private @Nullable Segment attach(int size) {
        int id = x.newId();
        int file = Libc.memfd_create("deskhand-frame", Libc.MFD_CLOEXEC);
        long address = Libc.ftruncate(file, size) == 0
                ? Libc.mmap(0, size, Libc.PROT_READ, Libc.MAP_SHARED, file, 0)
                : Libc.MAP_FAILED;
        if (address == Libc.MAP_FAILED) {
            Libc.close(file);
            return null;
        }
        if (!x.request(Op.SHM_ATTACH_FD).u32(id).pad(4).succeedsWith(file)) {
            Libc.munmap(address, size);
            return null;
        }
        return new Segment(
                id, address, size, new Pointer(address).getByteBuffer(0, size).asIntBuffer());
    }
}
