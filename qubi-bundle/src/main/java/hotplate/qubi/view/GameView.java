package hotplate.qubi.view;

import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.play.Round;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.Progress;

/** Draws each of the game's screens. */
public final class GameView {
  private final GameContext context;
  private final PlayView play;
  private final Meshes meshes;
  private final BoardView board;

  public GameView(GameContext context, BoardMeshes shared) {
    this.context = context;
    meshes = shared.meshes;
    board = shared.board;
    play = new PlayView(context, board);
  }

  public void describe(Scene scene, Round round, Origin origin, String place, float alpha) {
    scene.lighting(Palette.LIGHT);
    play.describe(scene, round, origin, place, alpha);
  }

  public void describe(Scene scene, Editor editor) {
    scene.lighting(Palette.LIGHT);
    new EditorView(context, meshes, board).describe(scene, editor);
  }

  public void describe(Scene scene, Browser browser, Progress progress) {
    scene.lighting(Palette.LIGHT);
    BrowserView.describe(new Painter(scene.canvas(), Palette.THEME), context, browser, progress);
  }

  /** Says why the game cannot go on yet. */
  public void describeWait(Scene scene, String reason) {
    scene.lighting(Palette.LIGHT);
    var painter = new Painter(scene.canvas(), Palette.THEME);
    Box box = Box.of(scene.canvas()).centred(680, 210);
    painter.panel(box);
    painter.line(
        "A tile is missing", box.x() + 32, box.y() + 46, box.width() - 64, Palette.THEME.title());
    painter.paragraph(reason, box.inset(32, 84, 32, 16), Palette.THEME.body());
    new PromptBar(painter, context).add(Action.BACK, "Menu").draw();
  }
}
