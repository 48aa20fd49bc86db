package hotplate.qubi.view;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Text;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.play.LevelSequence;
import hotplate.qubi.play.Round;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.Progress;

/** Draws each of the game's screens, and names its music. */
public final class GameView {
  /** How long the ending moves before it comes to rest. */
  public static final int ENDING_TICKS = 20 * Game.TICKS_PER_SECOND;

  private static final int ENDLESS_LEVELS_PER_LOOK = 3;

  private final GameContext context;
  private final BoardMeshes shared;
  private final Progress progress;

  public GameView(GameContext context, BoardMeshes shared, Progress progress) {
    this.context = context;
    this.shared = shared;
    this.progress = progress;
  }

  public void describe(Scene scene, LevelSequence levels, GameState state, float alpha) {
    Look look = lookOf(levels);
    set(scene, look, look.tune());
    new PlayView(context, shared, progress).describe(scene, levels, state, look, alpha);
  }

  public void describe(Scene scene, Editor editor) {
    set(scene, Look.ICE, Look.ICE.tune());
    String borrowed = editor.destination().borrowed;
    boolean secret = !borrowed.isEmpty() && progress.best(borrowed).isEmpty();
    new EditorView(context, shared).describe(scene, editor, secret);
  }

  /** The music of the level under the list plays on, so that turning its pages changes none. */
  public void describe(Scene scene, Browser browser, LevelSequence under) {
    Look look = browser.chapter().map(chapter -> Look.of(chapter.title())).orElse(Look.ICE);
    set(scene, look, lookOf(under).tune());
    new BrowserView(new Painter(scene.canvas(), look.theme()), context, shared, progress)
        .describe(browser, look);
  }

  /** Takes the list, open at a chapter of the pack that has been played to its end. */
  public void describeEnding(Scene scene, Browser browser, float ticks) {
    set(scene, Look.ALL_TOGETHER, Look.Tune.ENDING);
    float seconds = Math.min(ticks, ENDING_TICKS) * Game.TICK_SECONDS;
    new EndingView(context, shared, progress)
        .describe(scene, browser, context.reducedMotion() ? EndingView.SECONDS : seconds);
  }

  /** Says why the game cannot go on yet. */
  public void describeWait(Scene scene, Text reason) {
    scene.lighting(Palette.LIGHT);
    Theme theme = Look.ICE.theme();
    var painter = new Painter(scene.canvas(), theme);
    Box box = Box.of(scene.canvas()).centred(680, 230);
    painter.panel(box);
    painter.line(
        context.words().tr("A tile is missing"),
        box.x() + 32,
        box.y() + 46,
        box.width() - 64,
        theme.title());
    painter.paragraph(context.words().tr(reason), box.inset(32, 84, 32, 16), theme.body());
    new PromptBar(painter, context).add(Action.BACK, Text.of("Menu")).draw();
  }

  private void set(Scene scene, Look look, Look.Tune tune) {
    scene.lighting(look.lighting());
    context.audio().music(tune.music());
  }

  private static Look lookOf(LevelSequence levels) {
    Round round = levels.round();
    return switch (round.mode()) {
      case TRIAL -> Look.ICE;
      case ENDLESS -> Look.inTurn((round.number() - 1) / ENDLESS_LEVELS_PER_LOOK);
      case CAMPAIGN, SINGLE ->
          Look.of(
              levels.origin().id.isEmpty() && !levels.origin().loose
                  ? round.attempt().level().name()
                  : levels.origin().chapter());
    };
  }
}
