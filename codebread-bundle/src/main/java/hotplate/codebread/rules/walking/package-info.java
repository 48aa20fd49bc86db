/** Moves people and animals, and keeps all that moves out of walls, props and shut doors. */
@NullMarked
package hotplate.codebread.rules.walking;

import org.jspecify.annotations.NullMarked;
