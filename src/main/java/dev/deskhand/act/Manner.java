package dev.deskhand.act;

import org.jspecify.annotations.Nullable;

/** The parameters that say how input is delivered and reported, shared by the input tools. */
record Manner(@Nullable Observe observe, @Nullable Delivery delivery) {
    enum Delivery {
        AUTO,
        BACKGROUND,
        FOREGROUND
    }
}
