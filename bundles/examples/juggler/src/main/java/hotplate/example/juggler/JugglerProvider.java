package hotplate.example.juggler;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Controls;
import hotplate.kit.save.StateFormat;
import org.osgi.service.component.annotations.Component;

/** The service that offers the game. */
@Component
public final class JugglerProvider implements GameProvider {
  private final StateFormat<Juggler.Ball> format = StateFormat.of(1, "ball", Juggler.Ball.class);

  @Override
  public GameInfo info() {
    return GameInfo.of(
        "juggler", "Juggler", "A paddle that never misses, and yet it does.", Controls.standard(1));
  }

  @Override
  public Game start(GameContext context) {
    return new Juggler(format, new Juggler.Ball());
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Juggler(format, format.restore(snapshot));
  }
}
