/** Who is calling: the two tokens, browser sign-in, and the checks against other web pages. */
@NullMarked
package dev.deskhand.security;

import org.jspecify.annotations.NullMarked;
