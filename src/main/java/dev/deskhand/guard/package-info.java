/** May this happen now? The mode, the stop switch, approvals, app rules and the lease. */
@NullMarked
package dev.deskhand.guard;

import org.jspecify.annotations.NullMarked;
