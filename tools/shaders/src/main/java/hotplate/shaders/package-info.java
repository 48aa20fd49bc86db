/** Turns GLSL into SPIR-V, for the build and the developer's loop. Players never load it. */
@NullMarked
package hotplate.shaders;

import org.jspecify.annotations.NullMarked;
