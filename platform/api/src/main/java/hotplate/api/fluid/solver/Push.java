package hotplate.api.fluid.solver;

/**
 * Metres a second added to the wind through a cell's low-x and low-y faces at each step. A face
 * that does not join two air cells gets 0. A list of pushes names a cell at most once.
 *
 * @since 1.1
 */
public record Push(int cell, float windX, float windY) {}
