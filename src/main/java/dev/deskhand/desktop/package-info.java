/**
 * The platform seam: the primitives that each system provides, and their value types.
 *
 * <p>Positions are screen units, counted from the main display's top left. What a platform cannot do is an error that
 * says why, never an empty result.
 */
@NullMarked
package dev.deskhand.desktop;

import org.jspecify.annotations.NullMarked;
