package dev.deskhand.guard;

/** What a tool needs to be allowed. */
public enum Access {
    /** Tells about Deskhand itself, and works in every state. */
    STATUS,
    OBSERVE,
    ACT
}
