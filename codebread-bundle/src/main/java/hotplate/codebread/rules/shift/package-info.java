/** The course of a shift: orders, score, incidents, lessons and its end. */
@NullMarked
package hotplate.codebread.rules.shift;

import org.jspecify.annotations.NullMarked;
