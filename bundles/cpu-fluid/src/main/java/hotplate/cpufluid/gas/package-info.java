/**
 * The gas model, laid out so that the JIT vectorises it.
 *
 * <p>Java 17 vectorises a loop only if it is short and uses every array at the same index, which
 * rules out a stencil written in the usual way. So the grid is cut into small tiles, and an array
 * holds one <em>place</em> of the tile for many tiles, each in its own <em>lane</em>. A cell's
 * neighbour is then another array at the same index, red and black cells are separate arrays, and
 * tiles with no air take no lane. {@link hotplate.cpufluid.gas.Loops} has its arithmetic.
 */
@NullMarked
package hotplate.cpufluid.gas;

import org.jspecify.annotations.NullMarked;
