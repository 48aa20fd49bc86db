/**
 * Simulated air: oxygen, carbon dioxide and what the wind carries, on a grid of 0.25 m cells. A
 * game opens an {@link hotplate.api.fluid.Air}, sends it doors and sources, and reads {@link
 * hotplate.api.fluid.Readings} back.
 *
 * <p>Places are in metres from the grid's corner, so cell (x, y) starts at (x / 4, y / 4). A
 * density of 1 is a normal cabin, and an amount is in square metres of cabin air: density times
 * area.
 */
@NullMarked
@Version("1.1.0")
package hotplate.api.fluid;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
