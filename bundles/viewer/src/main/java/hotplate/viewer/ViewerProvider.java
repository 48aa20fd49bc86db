package hotplate.viewer;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.host.Host;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.kit.save.StateFormat;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Offers the viewer as a game, so that it has the window, the scripts and the screenshots of one.
 */
@Component
public final class ViewerProvider implements GameProvider {
  private static final GameInfo INFO =
      GameInfo.of(
          "viewer",
          "Model viewer",
          "Shows a glTF model and its clips.",
          Controls.standard(1, Viewer.NEXT_CLIP, Viewer.NEXT_CAMERA, Viewer.NEARER, Viewer.FARTHER)
              .withAxes(Axis.X, Axis.Y));

  private final StateFormat<Viewer.State> format = StateFormat.of(1, "viewer", Viewer.State.class);

  private final Runnable quit;

  /** Called by the framework. */
  @Activate
  public ViewerProvider(@Reference Host host) {
    this(host::quit);
  }

  ViewerProvider(Runnable quit) {
    this.quit = quit;
  }

  @Override
  public GameInfo info() {
    return INFO;
  }

  @Override
  public Game start(GameContext context) {
    return Viewer.start(context, format, quit);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Viewer(context, format, format.restore(snapshot), quit);
  }
}
