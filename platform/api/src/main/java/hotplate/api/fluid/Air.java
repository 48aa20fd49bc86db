package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A running simulation. Implemented by providers, and by the host round them; called on the frame
 * thread, and closed by whoever opened it. Once it is closed, {@link #step}, {@link #view()} and
 * {@link #snapshot} throw {@link IllegalStateException}.
 *
 * <p>The first step and every sixth after it begin with a <em>sync</em>. It delivers the readings
 * taken at the sync before, takes new ones, and sends the cells and gases given since. What a game
 * reads therefore depends on its own calls alone, never on how fast the solver ran.
 */
@ProviderType
public interface Air extends AutoCloseable {
  /** The side of a cell. */
  double CELL_METRES = 0.25;

  /** The time that a step covers: one tick. */
  double STEP_SECONDS = 1.0 / 60;

  /** Steps from one sync to the next. */
  int SYNC_STEPS = 6;

  /** The greatest amount that one call of {@link #add} may give or take. */
  double MAX_AMOUNT = 1e12;

  /**
   * Changes what fills a cell, from the next sync on.
   *
   * @throws IndexOutOfBoundsException if the cell is outside the grid
   */
  void setCell(int x, int y, Cell cell);

  /**
   * Gives gas to a disc, or takes it with a negative amount, evenly over its cells and over the six
   * steps that follow the next sync. A sink takes no more than is there, and a disc with no air
   * cell does nothing. For a steady source, add its rate times {@link #STEP_SECONDS} each tick, or
   * six times that once a sync.
   *
   * @param oxygen square metres of cabin air
   * @param carbonDioxide square metres of cabin air
   * @throws ProblemException if an amount is not finite, or is beyond {@link #MAX_AMOUNT}
   */
  void add(Disc where, double oxygen, double carbonDioxide);

  /**
   * Gives a quantity to a disc, or takes it, as {@link #add(Disc, double, double)} does gas.
   *
   * @param amount density times square metres
   * @throws IllegalArgumentException if the air's setup has no such quantity
   * @throws ProblemException if the amount is not finite, or is beyond {@link #MAX_AMOUNT}
   * @since 1.1
   */
  default void add(Disc where, Quantity quantity, double amount) {}

  /**
   * Speeds up the air in a disc by so many metres a second, over the six steps that follow the next
   * sync. For a fan or a vent, push by its acceleration times {@link #STEP_SECONDS} each tick,
   * wherever it is then. Pushes add up, and make no gas.
   *
   * @throws ProblemException if a number is not finite, or is beyond {@link #MAX_AMOUNT}
   * @since 1.1
   */
  default void push(Disc where, double windX, double windY) {}

  /**
   * Asks the next sync, and only that one, to sample a disc. The sync after it delivers the sample
   * under {@code id}. Asking again with the same id moves the probe.
   */
  void probe(int id, Disc where);

  /** Whether the next {@link #step} begins with a sync. */
  boolean syncsNext();

  /** Advances by one tick. It waits for the solver only if a reading that is due is not ready. */
  void step();

  /** The last readings delivered; before the second sync, the starting totals with no samples. */
  Readings readings();

  /**
   * The last readings of a quantity. They come with {@link #readings()}, from the same probes.
   *
   * @throws IllegalArgumentException if the air's setup has no such quantity
   * @since 1.1
   */
  default QuantityReadings readings(Quantity quantity) {
    return QuantityReadings.NONE;
  }

  /**
   * A quantity as it is now, to be drawn, on the terms of {@link #view()}.
   *
   * @throws IllegalArgumentException if the air's setup has no such quantity
   * @since 1.1
   */
  default QuantityView view(Quantity quantity) {
    return QuantityView.NONE;
  }

  /** The air as it is now, to be drawn. Rules must not read it. Valid until the next step. */
  AirView view();

  /**
   * All that affects later steps and readings, as versioned bytes that every provider can restore.
   * It waits for the solver, and changes nothing. Store the bytes without reading them: while the
   * host takes a game's snapshot it keeps the air itself, and these bytes only stand for it.
   */
  byte[] snapshot();

  /**
   * Goes on from a {@link #snapshot} in the memory that this air has already, with the same setup.
   * Returns false, and changes nothing, if the grid has another size or the provider cannot do
   * that; {@link AirSource#restore} always can.
   *
   * @throws ProblemException if the bytes are damaged or too new
   * @since 1.1
   */
  default boolean load(byte[] snapshot) {
    return false;
  }

  /** Frees the solver's memory and threads. Closing twice is harmless. */
  @Override
  void close();
}
