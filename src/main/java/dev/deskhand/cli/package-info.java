/** The command line. Apart from {@code serve}, a command talks to the running service and starts no Spring context. */
@NullMarked
package dev.deskhand.cli;

import org.jspecify.annotations.NullMarked;
