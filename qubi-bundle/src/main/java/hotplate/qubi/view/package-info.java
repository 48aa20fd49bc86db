/** How qubi looks. Nothing here changes the game's state. */
@NullMarked
package hotplate.qubi.view;

import org.jspecify.annotations.NullMarked;
