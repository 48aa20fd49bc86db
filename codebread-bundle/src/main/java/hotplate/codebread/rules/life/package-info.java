/** Health, suffocation, fainting and reviving. */
@NullMarked
package hotplate.codebread.rules.life;

import org.jspecify.annotations.NullMarked;
