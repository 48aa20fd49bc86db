/** What comes up by itself. */
@NullMarked
package hotplate.codebread.rules.mushrooms;

import org.jspecify.annotations.NullMarked;
