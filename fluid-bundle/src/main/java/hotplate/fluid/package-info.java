/**
 * The air in Vulkan compute. A model lists the passes of a step; they are recorded once and
 * replayed. The kernels are in {@code src/main/shaders}.
 */
@NullMarked
package hotplate.fluid;

import org.jspecify.annotations.NullMarked;
