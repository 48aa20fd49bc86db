/** All that touches GLFW: the window, and the events of its devices. */
@NullMarked
package hotplate.gpu.window;

import org.jspecify.annotations.NullMarked;
