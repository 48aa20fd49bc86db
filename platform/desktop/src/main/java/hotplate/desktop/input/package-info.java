/** From keys, buttons and sticks to each player's actions. Nothing here touches GLFW. */
@NullMarked
package hotplate.desktop.input;

import org.jspecify.annotations.NullMarked;
