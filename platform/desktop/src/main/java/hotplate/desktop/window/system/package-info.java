/** What a game needs of each window system and GLFW does not offer. Main thread only. */
@NullMarked
package hotplate.desktop.window.system;

import org.jspecify.annotations.NullMarked;
