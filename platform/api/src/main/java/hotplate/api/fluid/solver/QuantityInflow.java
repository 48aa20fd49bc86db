package hotplate.api.fluid.solver;

/**
 * A density added to one air cell at each step. A negative one takes no more than is there. A list
 * of these names a cell at most once for each quantity.
 *
 * @param quantity its place in the setup's list
 * @since 1.1
 */
public record QuantityInflow(int quantity, int cell, float density) {}
