/**
 * Owners of the Vulkan objects that every user of the device sets up: descriptor sets, pipeline
 * layouts, compute pipelines and command pools. Each is for one thread at a time, is closed once
 * the GPU has done with it, and throws {@link hotplate.gpu.VulkanException} when a call fails.
 */
@NullMarked
@Version("1.0.0")
package hotplate.gpu.pipeline;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
