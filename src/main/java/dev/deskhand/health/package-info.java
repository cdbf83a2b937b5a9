/** Health: the Actuator components, and the same facts as a tool. */
@NullMarked
package dev.deskhand.health;

import org.jspecify.annotations.NullMarked;
