/** Turns what players press into the commands that the rules take. */
@NullMarked
package hotplate.codebread.controls;

import org.jspecify.annotations.NullMarked;
