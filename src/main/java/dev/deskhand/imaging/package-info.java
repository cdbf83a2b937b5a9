/** Pure pixel work: scale, encode, compare, annotate. */
@NullMarked
package dev.deskhand.imaging;

import org.jspecify.annotations.NullMarked;
