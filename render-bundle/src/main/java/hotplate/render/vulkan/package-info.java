/**
 * Owners of Vulkan objects, which know nothing of scenes. All belong to the frame thread, and none
 * allocates on the Java heap while a frame is recorded.
 */
@NullMarked
package hotplate.render.vulkan;

import org.jspecify.annotations.NullMarked;
