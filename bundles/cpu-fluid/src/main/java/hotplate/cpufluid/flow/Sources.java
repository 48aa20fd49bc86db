package hotplate.cpufluid.flow;

import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Push;
import hotplate.api.fluid.solver.QuantityInflow;
import java.util.List;

/** What is added at the end of each step. */
public record Sources(List<Inflow> gases, List<QuantityInflow> quantities, List<Push> pushes) {
  public static final Sources NONE = new Sources(List.of(), List.of(), List.of());
}
