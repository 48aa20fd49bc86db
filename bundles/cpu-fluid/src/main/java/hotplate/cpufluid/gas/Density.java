package hotplate.cpufluid.gas;

import hotplate.cpufluid.flow.Column;
import hotplate.cpufluid.gas.Tiling.Slot;

/**
 * A gas or a quantity. The fields hold it in air cells; in all other cells it stays in the grid,
 * and reads as 0 here.
 */
final class Density {
  final Column stored;
  final Field now;

  /** What a pass writes, and then trades with {@link #now}. */
  final Field next;

  /** The share of a difference that diffuses in a step. */
  final float diffusion;

  /** What is left after a step. */
  final float decay;

  Density(Lattice lattice, Column stored, float diffusion, float decay) {
    this.stored = stored;
    this.diffusion = diffusion;
    this.decay = decay;
    now = lattice.field();
    next = lattice.field();
  }

  /** Adds to an air cell, but takes it no lower than 0. */
  void add(Slot slot, float amount) {
    now.set(slot, Math.max(0, now.get(slot) + amount));
  }
}
