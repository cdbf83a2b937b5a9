/** The hands: aiming, pointer and keyboard gestures, windows and apps, and the report of what changed. */
@NullMarked
package dev.deskhand.act;

import org.jspecify.annotations.NullMarked;
