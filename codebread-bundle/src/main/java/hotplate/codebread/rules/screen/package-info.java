/** The screens round a shift, as the view is shown them. */
@NullMarked
package hotplate.codebread.rules.screen;

import org.jspecify.annotations.NullMarked;
