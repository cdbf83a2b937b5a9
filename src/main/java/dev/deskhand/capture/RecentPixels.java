package dev.deskhand.capture;

import dev.deskhand.imaging.Raster;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The pixels of the latest observations of all conversations, against which a point is checked before a click. */
@Component
public final class RecentPixels {
    /** Rows that pictures share count once, so this holds dozens of pictures of a quiet screen, and two of a full-screen video. */
    private static final long MAX_BYTES = 16L << 20;

    private static final int FEWEST = 2;
    private static final int MOST = 64;

    private record Kept(Raster picture, long ownBytes) {}

    private final Map<String, Kept> byObservation = new LinkedHashMap<>();
    private @Nullable Raster last;
    private long bytes;

    public synchronized void keep(Observation observation, Raster picture) {
        Kept kept = new Kept(picture, picture.bytesNotSharedWith(last));
        byObservation.put(observation.id(), kept);
        bytes += kept.ownBytes();
        last = picture;
        Iterator<Kept> oldest = byObservation.values().iterator();
        while (byObservation.size() > MOST || (bytes > MAX_BYTES && byObservation.size() > FEWEST)) {
            bytes -= oldest.next().ownBytes();
            oldest.remove();
        }
    }

    public synchronized Optional<Raster> of(Observation observation) {
        return Optional.ofNullable(byObservation.get(observation.id())).map(Kept::picture);
    }
}
