/** Levels that people can pass on or agree on: short codes, and the daily puzzle. */
@NullMarked
package hotplate.qubi.share;

import org.jspecify.annotations.NullMarked;
