/** Windows as text: reading trees, OCR, annotation and waiting. */
@NullMarked
package dev.deskhand.observe;

import org.jspecify.annotations.NullMarked;
