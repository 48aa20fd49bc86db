package hotplate.host.simulation;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Prompts;
import hotplate.api.storage.Storage;
import hotplate.host.Tally;
import hotplate.host.history.Keyframe;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a {@link Tally} needs to be simulated, with no framework. */
public final class Rig {
  public static final TickRecord IDLE = TickRecord.live(Inputs.IDLE);
  public static final TickRecord PRESS = TickRecord.live(Inputs.tap(Action.USE));

  public final Tally game = new Tally();
  public final FolderContent installed = new FolderContent().put(Tally.STEP_FILE, "1");
  public final Storage storage = new MemoryStorage();
  public final CountingSolvers provider = new CountingSolvers();
  public final SolverPool pool = new SolverPool(options -> provider);
  public Launch launch = Tally.LAUNCH;

  /** Still air that counts the solvers it has made. */
  public static final class CountingSolvers implements SolverProvider {
    private final StillAir still = new StillAir();
    public int made;

    @Override
    public Solver solver(AirGrid start, AirOptions options) {
      made++;
      return still.solver(start, options);
    }

    @Override
    public String name() {
      return "counting";
    }

    @Override
    public boolean supports(AirOptions options) {
      return true;
    }

    @Override
    public boolean needsVulkan() {
      return false;
    }

    @Override
    public boolean accelerated() {
      return false;
    }

    @Override
    public String device() {
      return "none";
    }
  }

  public Environment environment() {
    Prompts prompts = new TestContext(launch, installed).prompts();
    return new Environment(
        launch, storage, prompts, () -> false, seat -> true, Optional.of(pool), Preferences.NONE);
  }

  public Simulation start() {
    return Simulation.start(
        game, environment(), PinnedContent.of(installed, PinnedContent.Mode.LIVE));
  }

  public Simulation restore(Keyframe from) {
    return Simulation.restore(game, environment(), from.content(), from.tick(), from.state());
  }

  public static Keyframe keyframe(Simulation simulation) {
    return new Keyframe(simulation.tick(), simulation.state(), simulation.content(), List.of());
  }

  /** Plays ticks with a press in every seventh, and returns them as they turned out. */
  public static List<TickRecord> play(Simulation simulation, int ticks) {
    var played = new ArrayList<TickRecord>();
    for (int left = ticks; left > 0; left--) {
      played.add(simulation.step(simulation.tick() % 7 == 0 ? PRESS : IDLE));
    }
    return played;
  }
}
