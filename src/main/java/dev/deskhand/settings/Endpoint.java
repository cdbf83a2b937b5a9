package dev.deskhand.settings;

import dev.deskhand.core.StateFolder;

/** Where a running service can be reached. */
public record Endpoint(String url, long pid) {
    public static StoredFile<Endpoint> file(StateFolder state) {
        return new StoredFile<>(state.endpoint(), Endpoint.class, 1);
    }
}
