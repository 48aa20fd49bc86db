/** Calls into Linux's C library, which adjust how the Vulkan drivers behave. It is not exported. */
@NullMarked
package hotplate.gpu.libc;

import org.jspecify.annotations.NullMarked;
