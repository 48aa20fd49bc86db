package hotplate.cpufluid.flow;

import java.util.BitSet;
import java.util.Collection;

/**
 * One model's numerics, over a grid that it shares with its solver. It may hold the state of air
 * cells elsewhere, until it is asked to {@link #store} that.
 */
public interface Flow extends AutoCloseable {
  /**
   * Takes a step, and returns its worst residual if that is wanted.
   *
   * @param present the quantities that may be other than 0
   */
  double step(Sources sources, BitSet present, boolean wantResidual);

  /** The most iterations of a solve in the last step; 0 if they are not counted. */
  default int iterations() {
    return 0;
  }

  /** Brings the grid up to date. */
  void store();

  /** Takes some changed cells from a grid that is up to date. */
  void cellsChanged(Collection<Integer> cells);

  /** Takes the wind and all densities from the grid, whose cells it knows. */
  void load();

  @Override
  void close();
}
