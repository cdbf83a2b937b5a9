/**
 * Accessibility trees through AT-SPI.
 *
 * <p>No event listener is registered. One would make every GTK 3 program on the desktop ask the registry about each
 * key, which triples the time that typing takes; repaints and pings tell as well when an app has settled.
 */
@NullMarked
package dev.deskhand.platform.linux.atspi;

import org.jspecify.annotations.NullMarked;
