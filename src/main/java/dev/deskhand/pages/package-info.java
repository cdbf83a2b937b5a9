/** The person's pages. They are served as empty frames, and fetch their data with the page's secret. */
@NullMarked
package dev.deskhand.pages;

import org.jspecify.annotations.NullMarked;
