package dev.deskhand.tool;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** A tool's reply: a record of typed fields, with these two among them. */
public interface Result {
    /** The short rendering that a model reads. */
    String text();

    @JsonProperty
    default List<Image> images() {
        return List.of();
    }
}
