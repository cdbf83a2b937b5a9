package dev.deskhand.tool;

import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * A picture in a reply, where {@code screen = origin + image pixel × scale}.
 *
 * @param data absent when only paths were asked for
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Image(
        String mediaType,
        int width,
        int height,
        String path,
        int originX,
        int originY,
        double scale,
        @JsonSerialize(using = Base64Writer.class) byte @Nullable [] data) {

    public Image withoutData() {
        return new Image(mediaType, width, height, path, originX, originY, scale, null);
    }

    /** The JDK's encoder is vectorised, and several times as fast as Jackson's. */
    static final class Base64Writer extends ValueSerializer<byte[]> {
        @Override
        public void serialize(byte[] value, JsonGenerator out, SerializationContext context) {
            if (out instanceof tools.jackson.core.json.UTF8JsonGenerator) {
                byte[] encoded = Base64.getEncoder().encode(value);
                out.writeRawUTF8String(encoded, 0, encoded.length);
            } else {
                out.writeBinary(value);
            }
        }
    }
}
