package hotplate.example.eddies;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Controls;
import hotplate.kit.save.StateFormat;
import org.osgi.service.component.annotations.Component;

/** The service that puts Eddies in the menu. */
@Component
public final class EddiesProvider implements GameProvider {
  private final StateFormat<Eddies.State> format = StateFormat.of(1, "game", Eddies.State.class);

  @Override
  public GameInfo info() {
    return GameInfo.of("eddies", "Eddies", "Stir smoke with the mouse.", Controls.standard(1));
  }

  @Override
  public Game start(GameContext context) {
    return new Eddies(
        context, format, new Eddies.State(), context.air().open(Table.grid(), Eddies.SETUP));
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    Eddies.State state = format.restore(snapshot);
    return new Eddies(
        context, format, state, context.air().restore(snapshot.part("air"), Eddies.SETUP));
  }
}
