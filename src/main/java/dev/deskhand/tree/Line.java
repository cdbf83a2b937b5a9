package dev.deskhand.tree;

import dev.deskhand.desktop.Element;

/**
 * One line of a tree's text, without its ref.
 *
 * @param parent the index of the line that it is under, or -1
 */
public record Line(Element element, int depth, int parent, String body, boolean hasRef) {}
