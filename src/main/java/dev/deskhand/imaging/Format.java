package dev.deskhand.imaging;

import com.fasterxml.jackson.annotation.JsonAlias;

/** How an image is encoded. */
public enum Format {
    PNG("image/png", ".png"),
    @JsonAlias("jpg")
    JPEG("image/jpeg", ".jpg");

    private final String mediaType;
    private final String extension;

    Format(String mediaType, String extension) {
        this.mediaType = mediaType;
        this.extension = extension;
    }

    public String mediaType() {
        return mediaType;
    }

    public String extension() {
        return extension;
    }
}
