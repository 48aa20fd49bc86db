package hotplate.example.lantern;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirOptions;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.schedule.Scheduler;
import hotplate.kit.save.StateFormat;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The service that puts Lantern in the menu. */
@Component
public final class LanternProvider implements GameProvider {
  private final Scheduler scheduler;
  private final StateFormat<Lantern.State> format = StateFormat.of(1, "game", Lantern.State.class);

  /** The framework hands in the scheduler, and makes a new provider if that is swapped. */
  @Activate
  public LanternProvider(@Reference Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  @Override
  public GameInfo info() {
    Controls controls =
        Controls.standard(1, Lantern.DIM, Lantern.FLARE).withAxes(Axis.X, Axis.Y, Lantern.WICK);
    return GameInfo.of("lantern", "Lantern", "Keep a flame alive in a stuffy cellar.", controls);
  }

  @Override
  public Game start(GameContext context) {
    Air air = context.air().open(Lantern.cellar(), AirOptions.DEFAULT);
    return new Lantern(context, format, new Lantern.State(), air, scheduler);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    Lantern.State state = format.restore(snapshot);
    Air air = context.air().restore(snapshot.part("air"), AirOptions.DEFAULT);
    return new Lantern(context, format, state, air, scheduler);
  }
}
