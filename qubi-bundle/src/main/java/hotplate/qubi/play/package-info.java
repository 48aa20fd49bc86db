/** Playing one level: commands in, and animations and sounds scheduled on the game's timeline. */
@NullMarked
package hotplate.qubi.play;

import org.jspecify.annotations.NullMarked;
