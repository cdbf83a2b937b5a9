/** The HTTP door: tools, the control routes, settings, OpenAPI and problem replies. */
@NullMarked
package dev.deskhand.rest;

import org.jspecify.annotations.NullMarked;
