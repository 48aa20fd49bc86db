package hotplate.api.fluid.solver;

/**
 * Densities added to one air cell at each step. A negative one takes no more than is there. A list
 * of inflows names a cell at most once.
 */
public record Inflow(int cell, float oxygen, float carbonDioxide) {}
