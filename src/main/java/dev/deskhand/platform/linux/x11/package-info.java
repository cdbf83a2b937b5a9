/**
 * The X11 primitives, over libxcb. Unlike Xlib it is thread-safe, pipelines requests and never exits the process.
 *
 * <p>Opcodes, field order and reply offsets are those of the protocol descriptions in xcb-proto.
 */
@NullMarked
package dev.deskhand.platform.linux.x11;

import org.jspecify.annotations.NullMarked;
