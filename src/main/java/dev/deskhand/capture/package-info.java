/** The eyes: screenshots, bursts, the lists of displays and windows, and what a conversation has been shown. */
@NullMarked
package dev.deskhand.capture;

import org.jspecify.annotations.NullMarked;
