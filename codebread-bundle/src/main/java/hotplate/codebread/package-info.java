/** Code Bread's services, and the game that joins its content, controls, rules, view and saves. */
@NullMarked
package hotplate.codebread;

import org.jspecify.annotations.NullMarked;
