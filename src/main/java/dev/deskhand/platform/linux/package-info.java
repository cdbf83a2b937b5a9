/** The seam on Linux: which desktop to drive, the private desktop, and applications. */
@NullMarked
package dev.deskhand.platform.linux;

import org.jspecify.annotations.NullMarked;
