/** Levels, how the cube moves, and the search for solutions. No input, picture or file is here. */
@NullMarked
package hotplate.qubi.rules;

import org.jspecify.annotations.NullMarked;
