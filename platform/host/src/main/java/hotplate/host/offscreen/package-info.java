/**
 * Games played and swapped with no window, for the demo and the benchmarks. It is exported to
 * Hotplate's own bundles alone, and may change in any release.
 */
@NullMarked
package hotplate.host.offscreen;

import org.jspecify.annotations.NullMarked;
