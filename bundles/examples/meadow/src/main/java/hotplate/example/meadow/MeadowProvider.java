package hotplate.example.meadow;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Controls;
import hotplate.kit.save.StateFormat;
import org.osgi.service.component.annotations.Component;

/** The service that puts Meadow in the menu. */
@Component
public final class MeadowProvider implements GameProvider {
  private final StateFormat<Meadow.State> format = StateFormat.of(1, "game", Meadow.State.class);

  @Override
  public GameInfo info() {
    return GameInfo.of("meadow", "Meadow", "Lead a hedgehog to apples.", Controls.standard(1));
  }

  @Override
  public Game start(GameContext context) {
    return new Meadow(context, format, new Meadow.State());
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Meadow(context, format, format.restore(snapshot));
  }
}
