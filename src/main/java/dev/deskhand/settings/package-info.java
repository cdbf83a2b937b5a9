/** Typed settings with their layers and live reload, and the way that all stored JSON is read and written. */
@NullMarked
package dev.deskhand.settings;

import org.jspecify.annotations.NullMarked;
