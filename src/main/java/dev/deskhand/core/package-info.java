/** Errors, the conversation, deadlines and the few value types that every package shares. Uses the JDK alone. */
@NullMarked
package dev.deskhand.core;

import org.jspecify.annotations.NullMarked;
