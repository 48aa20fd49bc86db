package hotplate.qubi;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.scene.Scene;
import hotplate.api.words.Text;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.save.Progress;
import hotplate.qubi.view.BoardMeshes;
import hotplate.qubi.view.GameView;
import java.util.List;
import java.util.Map;

/**
 * Shown instead of a game whose level needs a tile from a missing bundle. It keeps the snapshot.
 */
final class WaitingGame implements Game {
  private final GameContext context;
  private final Snapshot snapshot;
  private final List<String> missing;
  private final GameView view;

  WaitingGame(GameContext context, Snapshot snapshot, List<String> missing) {
    this.context = context;
    this.snapshot = snapshot;
    this.missing = missing;
    view = new GameView(context, new BoardMeshes(), new Progress(context));
    context.notice(reason());
  }

  @Override
  public void tick(Input input) {
    if (new Presses(input).has(Action.BACK)) {
      context.leave();
    }
  }

  @Override
  public void describe(Scene scene, float alpha) {
    view.describeWait(scene, reason());
  }

  @Override
  public Snapshot snapshot() {
    return snapshot;
  }

  @Override
  public Map<String, Object> state() {
    return Map.of("missingTiles", missing);
  }

  @Override
  public String caption() {
    return Text.format("Waiting for {0}", String.join(", ", missing));
  }

  @Override
  public boolean idle() {
    return true;
  }

  @Override
  public InputMode inputMode(int seat) {
    return InputMode.MENU;
  }

  private Text reason() {
    return Text.plural(
        "This level needs {0} tile that no running bundle adds: {1}. Put its bundle back, and the game goes on from here.",
        "This level needs {0} tiles that no running bundle adds: {1}. Put their bundles back, and the game goes on from here.",
        missing.size(),
        "'" + String.join("', '", missing) + "'");
  }
}
