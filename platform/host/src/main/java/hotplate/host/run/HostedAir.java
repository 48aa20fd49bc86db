package hotplate.host.run;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSource;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.Readings;
import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The air as one game gets it: from the provider that suits the run, and with its readings noted,
 * or played back, tick by tick.
 */
final class HostedAir implements AirSource {
  private final Registry registry;
  private final Supplier<String> wanted;
  private final boolean mayOpenVulkan;
  private final List<Air> opened = new ArrayList<>();

  private final List<Readings> answered = new ArrayList<>();
  private List<Readings> recorded = List.of();
  private @Nullable Readings lastRecorded;
  private boolean inTick;
  private boolean hidden;

  HostedAir(Registry registry, Supplier<String> wanted, boolean mayOpenVulkan) {
    this.registry = registry;
    this.wanted = wanted;
    this.mayOpenVulkan = mayOpenVulkan;
  }

  @Override
  public Air open(AirGrid start, AirOptions options) {
    lastRecorded = null;
    return new Watched(provider(options).open(start, options));
  }

  @Override
  public Air restore(byte[] snapshot, AirOptions options) {
    return new Watched(provider(options).restore(snapshot, options));
  }

  private FluidProvider provider(AirOptions options) {
    String name = wanted.get();
    List<FluidProvider> running =
        registry.all(FluidProvider.class).values().stream()
            .filter(each -> name.isEmpty() || each.name().equals(name))
            .toList();
    if (running.isEmpty()) {
      throw new ServiceAway(
          "The game is waiting for "
              + (name.isEmpty() ? "a" : "the " + name)
              + " solver of the air; start its bundle.");
    }
    if (!name.isEmpty() && running.stream().noneMatch(each -> each.supports(options))) {
      throw new ProblemException(
          "the " + name + " solver does not offer the air model that this game asks for",
          "leave out --fluid");
    }
    return FluidProvider.choose(running, options, mayOpenVulkan);
  }

  /**
   * Runs a tick in which the air gives recorded answers, if there are any; returns the answers
   * given.
   */
  List<Readings> during(List<Readings> answers, Runnable tick) {
    recorded = answers;
    answered.clear();
    inTick = true;
    try {
      tick.run();
    } finally {
      inTick = false;
    }
    return List.copyOf(answered);
  }

  /** Takes a snapshot with the air's part left empty, which is the same on every solver. */
  Snapshot without(Supplier<Snapshot> snapshot) {
    hidden = true;
    try {
      return snapshot.get();
    } finally {
      hidden = false;
    }
  }

  /** Closes what the game has left open. */
  void closeAll() {
    List.copyOf(opened).forEach(Air::close);
  }

  private final class Watched implements Air {
    private final Air solver;

    Watched(Air solver) {
      this.solver = solver;
      opened.add(this);
    }

    @Override
    public Readings readings() {
      if (inTick && answered.size() < recorded.size()) {
        lastRecorded = recorded.get(answered.size());
      }
      Readings answer = lastRecorded == null ? solver.readings() : lastRecorded;
      if (inTick) {
        answered.add(answer);
      }
      return answer;
    }

    @Override
    public byte[] snapshot() {
      return hidden ? new byte[0] : solver.snapshot();
    }

    @Override
    public void setCell(int x, int y, Cell cell) {
      solver.setCell(x, y, cell);
    }

    @Override
    public void add(Disc where, double oxygen, double carbonDioxide) {
      solver.add(where, oxygen, carbonDioxide);
    }

    @Override
    public void probe(int id, Disc where) {
      solver.probe(id, where);
    }

    @Override
    public boolean syncsNext() {
      return solver.syncsNext();
    }

    @Override
    public void step() {
      solver.step();
    }

    @Override
    public AirView view() {
      return solver.view();
    }

    @Override
    public void close() {
      opened.remove(this);
      solver.close();
    }
  }
}
