package hotplate.qubi.view;

import hotplate.api.game.GameContext;
import hotplate.api.scene.Scene;
import hotplate.qubi.play.Round;
import hotplate.qubi.save.Origin;

/** Draws each of the game's screens. */
public final class GameView {
  private final PlayView play;

  public GameView(GameContext context) {
    play = new PlayView(context, new BoardView(new Meshes()));
  }

  public void describe(Scene scene, Round round, Origin origin, float alpha) {
    scene.lighting(Palette.LIGHT);
    play.describe(scene, round, origin, alpha);
  }
}
