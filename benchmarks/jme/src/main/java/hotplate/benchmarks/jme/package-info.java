/** Two jMonkeyEngine programs that do what Hotplate's benchmarks do. They are never shipped. */
@NullMarked
package hotplate.benchmarks.jme;

import org.jspecify.annotations.NullMarked;
