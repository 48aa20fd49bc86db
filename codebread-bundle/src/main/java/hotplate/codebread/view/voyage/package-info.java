/** Draws a voyage's screens: the chart, the dock and the ending. */
@NullMarked
package hotplate.codebread.view.voyage;

import org.jspecify.annotations.NullMarked;
