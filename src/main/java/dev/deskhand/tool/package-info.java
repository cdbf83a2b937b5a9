/** What a tool is, the catalog, and the one dispatcher that every door calls. */
@NullMarked
package dev.deskhand.tool;

import org.jspecify.annotations.NullMarked;
