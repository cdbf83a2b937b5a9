package dev.deskhand.tool;

/** A result that is one image, which a door may hand out as bare bytes. */
public interface Pictured extends Result {
    String observation();
}
