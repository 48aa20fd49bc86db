/** What every benchmark shares: the statistics of its samples, and the printing of its results. */
@NullMarked
package hotplate.bench.report;

import org.jspecify.annotations.NullMarked;
