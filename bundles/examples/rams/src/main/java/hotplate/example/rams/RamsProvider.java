package hotplate.example.rams;

import hotplate.api.game.*;
import hotplate.api.input.*;
import hotplate.api.pause.PauseMenu;
import hotplate.api.physics.Physics;
import java.util.*;
import org.osgi.service.component.annotations.*;

/** Offers the game, and hands it the physics. */
@Component
public final class RamsProvider implements GameProvider {
  private final Physics physics;

  @Activate
  public RamsProvider(@Reference Physics physics) {
    this.physics = physics;
  }

  @Override
  public GameInfo info() {
    return new GameInfo(
        "rams",
        "Battering Rams",
        "Be the last ram on an island that is falling into the sea.",
        Controls.standard(4, Rams.JUMP).withAxes(Axis.X, Axis.Y),
        List.of(new GameInfo.Option("rival", "RIVAL", "lamb, yearling, elder or champion")),
        Arrays.stream(Rival.values())
            .map(rival -> new GameInfo.Mode(rival.title, Map.of("rival", rival.name())))
            .toList());
  }

  @Override
  public Optional<PauseMenu> pauseMenu() {
    return Optional.of(PauseMenu.STANDARD.withEntries(Rams.RESTART).withSettings(Hud.HINTS));
  }

  @Override
  public Game start(GameContext context) {
    Launch launch = context.launch();
    return new Rams(context, physics, new Match(launch.seed(), launch.option("rival", Rival.LAMB)));
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Rams(context, physics, Rams.FORMAT.restore(snapshot));
  }
}
