/** Pure element work: filtering, refs, text, searching and diffs. */
@NullMarked
package dev.deskhand.tree;

import org.jspecify.annotations.NullMarked;
