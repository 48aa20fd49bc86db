package hotplate.host.simulation;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.AirSource;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.QuantityView;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.game.Snapshot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The airs of one simulation. It notes their readings tick by tick, or plays recorded ones back,
 * and it owns their state: while the host takes a snapshot, the game gets a placeholder for the
 * air's bytes. The placeholder of the Nth air, counted from 0, is N zero bytes.
 */
final class HostedAir implements AirSource {
  private static final byte[] NO_BYTES = {};
  private static final AllReadings NO_READINGS =
      AllReadings.of(new Readings(0, 0, 0, 0, 0, new TreeMap<>()));

  /** What {@link Air#snapshot} gives the game. */
  private enum Bytes {
    OWN,
    BLANK,
    PLACEHOLDER,
    PLACEHOLDER_WITHOUT_SOLVER
  }

  private Optional<SolverPool> solvers;
  private final List<Hosted> opened = new ArrayList<>();
  private final List<AllReadings> answered = new ArrayList<>();
  private List<AirPart> parts;
  private List<AllReadings> recorded = List.of();
  private Bytes bytes = Bytes.OWN;
  private boolean inTick;
  private boolean keepingSolvers;
  private boolean viewsBlank;
  private boolean everOpened;
  private List<Hosted> drawn = List.of();

  /** Takes the airs that the placeholders in a restored snapshot stand for. */
  HostedAir(Optional<SolverPool> solvers, List<AirPart> parts) {
    this.solvers = solvers;
    this.parts = parts;
  }

  @Override
  public Air open(AirGrid start, AirOptions options) {
    return open(start, AirSetup.of(options));
  }

  @Override
  public Air open(AirGrid start, AirSetup setup) {
    SolverPool.Lease lease = solvers.map(pool -> pool.open(start, setup)).orElse(null);
    return new Hosted(lease, setup, start.width(), start.height(), 0, null);
  }

  @Override
  public Air restore(byte[] snapshot, AirOptions options) {
    return restore(snapshot, AirSetup.of(options));
  }

  @Override
  public Air restore(byte[] snapshot, AirSetup setup) {
    if (snapshot.length < parts.size()) {
      AirPart part = parts.get(snapshot.length);
      SolverPool.Lease lease =
          solvers.map(pool -> pool.restore(part.solverState(), setup)).orElse(null);
      return new Hosted(
          lease, setup, part.width(), part.height(), part.stepsSinceSync(), part.readings());
    }
    if (solvers.isEmpty()) {
      AirGrid grid = SolverProvider.gridOf(snapshot);
      return new Hosted(null, setup, grid.width(), grid.height(), 0, null);
    }
    SolverPool.Lease lease = solvers.get().restore(snapshot, setup);
    AirView view = lease.air().view();
    // The next sync sets the count of steps right.
    return new Hosted(
        lease, setup, view.width(), view.height(), lease.air().syncsNext() ? 0 : 1, null);
  }

  /**
   * Runs a tick with recorded answers, or with none the solver's, and returns the answers given.
   */
  List<AllReadings> answering(Optional<List<AllReadings>> answers, Runnable tick) {
    recorded = answers.orElse(List.of());
    if (answers.isEmpty() && solvers.isPresent()) {
      opened.forEach(air -> air.standIn = null);
    }
    answered.clear();
    inTick = true;
    try {
      tick.run();
    } finally {
      inTick = false;
    }
    return List.copyOf(answered);
  }

  /** Takes a snapshot with placeholders, and the airs that they stand for. */
  GameState takeState(Supplier<Snapshot> snapshot, boolean withSolver) {
    List<AirPart> restored = parts;
    parts = new ArrayList<>();
    Snapshot taken =
        giving(withSolver ? Bytes.PLACEHOLDER : Bytes.PLACEHOLDER_WITHOUT_SOLVER, snapshot);
    // A game that waits for something hands back the snapshot that it was restored from.
    parts = everOpened ? parts : restored;
    return new GameState(taken, parts);
  }

  /** Takes a snapshot in which every air has no bytes. */
  Snapshot blanked(Supplier<Snapshot> snapshot) {
    return giving(Bytes.BLANK, snapshot);
  }

  private Snapshot giving(Bytes given, Supplier<Snapshot> snapshot) {
    bytes = given;
    try {
      return snapshot.get();
    } finally {
      bytes = Bytes.OWN;
    }
  }

  /** Draws another simulation's airs where this one has no solver. */
  void drawFrom(HostedAir other) {
    drawn = other.opened;
  }

  /** See {@link Simulation#airDrift}. */
  double drift() {
    return opened.stream().mapToDouble(Hosted::drift).max().orElse(0);
  }

  void withBlankViews(Runnable drawing) {
    viewsBlank = true;
    try {
      drawing.run();
    } finally {
      viewsBlank = false;
    }
  }

  boolean isOpen() {
    return !opened.isEmpty();
  }

  void usePool(SolverPool pool) {
    solvers = Optional.of(pool);
  }

  /** From now on, closing an air leaves its solver in the pool. */
  void keepSolvers() {
    keepingSolvers = true;
  }

  /** Closes what the game has left open. */
  void closeAll() {
    List.copyOf(opened).forEach(Air::close);
  }

  private final class Hosted implements Air {
    private final SolverPool.@Nullable Lease lease;
    private final AirSetup setup;
    private final int width;
    private final int height;
    private int stepsSinceSync;

    /** The solver's last readings, gathered once. */
    private AllReadings solved = NO_READINGS;

    /** Readings that stand in for the solver's, until a tick is played live. */
    private @Nullable AllReadings standIn;

    /** The solver's snapshot, for as long as nothing has changed it. */
    private byte @Nullable [] solverState;

    Hosted(
        SolverPool.@Nullable Lease lease,
        AirSetup setup,
        int width,
        int height,
        int stepsSinceSync,
        @Nullable AllReadings standIn) {
      this.lease = lease;
      this.setup = setup;
      this.width = width;
      this.height = height;
      this.stepsSinceSync = stepsSinceSync;
      this.standIn = standIn;
      opened.add(this);
      everOpened = true;
    }

    @Override
    public Readings readings() {
      return answer().gases();
    }

    @Override
    public QuantityReadings readings(Quantity quantity) {
      Quantity carried = carried(quantity);
      return answer().quantity(carried);
    }

    /** Throws if the setup has no such quantity, whether or not there is a solver. */
    private Quantity carried(Quantity quantity) {
      return setup.quantities().get(setup.indexOf(quantity));
    }

    private AllReadings answer() {
      if (inTick && answered.size() < recorded.size()) {
        standIn = recorded.get(answered.size());
      }
      AllReadings answer = current();
      if (inTick) {
        answered.add(answer);
      }
      return answer;
    }

    @SuppressWarnings("ReferenceEquality") // Each sync delivers another object.
    private AllReadings current() {
      if (standIn != null) {
        return standIn;
      }
      if (lease != null && lease.air().readings() != solved.gases()) {
        Air air = lease.air();
        var quantities = new TreeMap<String, QuantityReadings>();
        setup.quantities().forEach(each -> quantities.put(each.name(), air.readings(each)));
        solved = new AllReadings(air.readings(), quantities);
      }
      return solved;
    }

    @Override
    public byte[] snapshot() {
      requireOpen();
      if (bytes == Bytes.BLANK) {
        return NO_BYTES;
      }
      if (bytes == Bytes.OWN && lease != null) {
        return lease.air().snapshot();
      }
      if (bytes == Bytes.OWN) {
        // With no solver there are no bytes, so a game that restores its own air gets this one.
        parts = new ArrayList<>();
      }
      byte[] state = NO_BYTES;
      if (bytes == Bytes.PLACEHOLDER && lease != null) {
        state = lease.air().snapshot();
        solverState = state;
      }
      parts.add(new AirPart(width, height, stepsSinceSync, current(), state));
      return new byte[parts.size() - 1];
    }

    @Override
    public void setCell(int x, int y, Cell cell) {
      Objects.checkIndex(x, width);
      Objects.checkIndex(y, height);
      change(air -> air.setCell(x, y, cell));
    }

    @Override
    public void add(Disc where, double oxygen, double carbonDioxide) {
      change(air -> air.add(where, oxygen, carbonDioxide));
    }

    @Override
    public void add(Disc where, Quantity quantity, double amount) {
      Quantity carried = carried(quantity);
      change(air -> air.add(where, carried, amount));
    }

    @Override
    public void push(Disc where, double windX, double windY) {
      change(air -> air.push(where, windX, windY));
    }

    @Override
    public void probe(int id, Disc where) {
      change(air -> air.probe(id, where));
    }

    @Override
    public boolean syncsNext() {
      return lease == null ? stepsSinceSync == 0 : lease.air().syncsNext();
    }

    @Override
    public void step() {
      requireOpen();
      change(Air::step);
      stepsSinceSync = (stepsSinceSync + 1) % SYNC_STEPS;
      if (lease != null) {
        stepsSinceSync = lease.air().syncsNext() ? 0 : Math.max(1, stepsSinceSync);
      }
    }

    private void change(Consumer<Air> call) {
      solverState = null;
      if (lease != null) {
        call.accept(lease.air());
      }
    }

    @Override
    public AirView view() {
      requireOpen();
      if (lease != null && !viewsBlank) {
        return lease.air().view();
      }
      return twin().map(Hosted::view).orElseGet(() -> new Vacuum(width, height));
    }

    @Override
    public QuantityView view(Quantity quantity) {
      requireOpen();
      Quantity carried = carried(quantity);
      if (lease != null && !viewsBlank) {
        return lease.air().view(carried);
      }
      return twin()
          .filter(other -> other.setup.quantities().contains(carried))
          .map(other -> other.view(carried))
          .orElse(QuantityView.NONE);
    }

    /** The air of another simulation that is drawn in place of this one. */
    private Optional<Hosted> twin() {
      return drawn.stream()
          .filter(other -> other.width == width && other.height == height)
          .findFirst();
    }

    double drift() {
      if (lease == null) {
        return 0;
      }
      Readings found = lease.air().readings();
      return current().gases().samples().entrySet().stream()
          .flatMap(
              told ->
                  found
                      .sample(told.getKey())
                      .map(own -> Math.abs(own.oxygen() - told.getValue().oxygen()))
                      .stream())
          .mapToDouble(Float::doubleValue)
          .average()
          .orElse(0);
    }

    @Override
    public void close() {
      if (opened.remove(this) && lease != null) {
        if (keepingSolvers) {
          solvers.orElseThrow().keep(lease, solverState);
        } else {
          lease.air().close();
        }
      }
    }

    private void requireOpen() {
      if (!opened.contains(this)) {
        throw new IllegalStateException("this air has been closed");
      }
    }
  }

  /** What there is to draw of an air that nobody solves. */
  private record Vacuum(int width, int height) implements AirView.InMemory {
    @Override
    public void copyTo(ByteBuffer gases, ByteBuffer wind, ByteBuffer cells) {
      int count = width * height;
      gases.put(gases.position(), new byte[8 * count]);
      wind.put(wind.position(), new byte[8 * count]);
      cells.put(cells.position(), new byte[count]);
    }
  }
}
