/** All that touches GLFW: the window, and the events of its devices. */
@NullMarked
package hotplate.desktop.window;

import org.jspecify.annotations.NullMarked;
