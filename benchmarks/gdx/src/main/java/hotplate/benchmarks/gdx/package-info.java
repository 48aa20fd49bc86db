/** libGDX programs to measure Hotplate against. */
@NullMarked
package hotplate.benchmarks.gdx;

import org.jspecify.annotations.NullMarked;
