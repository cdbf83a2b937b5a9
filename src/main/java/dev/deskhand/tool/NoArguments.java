package dev.deskhand.tool;

/** The input of a tool that takes none. */
public record NoArguments() {}
