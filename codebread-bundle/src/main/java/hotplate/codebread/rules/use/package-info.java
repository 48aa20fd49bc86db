/**
 * The one button that does everything: what it offers, what it does, and the menus that it opens.
 */
@NullMarked
package hotplate.codebread.rules.use;

import org.jspecify.annotations.NullMarked;
