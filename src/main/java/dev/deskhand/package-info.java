/** The entry point and the root configuration, the only place that names a platform. */
@NullMarked
package dev.deskhand;

import org.jspecify.annotations.NullMarked;
