/** The scheduler's JMH benchmark, beside libGDX's scene2d Actions. */
@NullMarked
package hotplate.benchmarks.scheduler;

import org.jspecify.annotations.NullMarked;
