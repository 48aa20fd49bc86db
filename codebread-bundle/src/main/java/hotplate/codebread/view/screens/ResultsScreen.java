package hotplate.codebread.view.screens;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;

import hotplate.api.canvas.TextStyle;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.view.hud.HudPainter;

/** How a shift went. */
public final class ResultsScreen {
  private ResultsScreen() {}

  public static void draw(HudPainter hud, ViewModel model, ShiftState state, StarAnimation stars) {
    World world = state.world();
    Box card = Cards.centred(hud, 520, 340 + model.rows().size() * Cards.ROW_PITCH);
    float x = card.middleX();
    // On a short screen the summary shrinks, so that two rows still fit.
    float fit = Math.max(0.4f, Math.min(1, (card.height() - 2 * Cards.ROW_PITCH) / 292));
    Painter painter = hud.painter();
    painter.line(
        title(hud, world),
        x,
        card.y() + 16 * fit,
        card.width(),
        HudPainter.centred(30 * fit, CREAM));
    painter.line(
        hud.tr(state.shift().name()),
        x,
        card.y() + 48 * fit,
        card.width(),
        HudPainter.centred(16, HudPainter.MUTED));
    stars(hud, state, stars, x, card.y() + 106 * fit, fit);
    hud.canvas()
        .text(
            hud.trn("{0} point", "{0} points", world.score),
            x,
            card.y() + 196 * fit,
            HudPainter.centred(36 * fit, CHEESE));
    painter.line(
        tally(hud, world), x, card.y() + 234 * fit, card.width(), HudPainter.centred(17, CREAM));
    boolean beaten = model.scored() && world.score > model.best().score();
    painter.line(
        beaten ? hud.tr("A new best!") : record(hud, model, world),
        x,
        card.y() + 262 * fit,
        card.width(),
        HudPainter.centred(16, beaten ? CHEESE : HudPainter.MUTED));
    Cards.rows(hud, model, card.inset(0, 292 * fit, 0, 0));
  }

  /** The three stars about a middle, each over the score that earns it. */
  public static void stars(
      HudPainter hud, ShiftState state, StarAnimation animation, float x, float y, float scale) {
    World world = state.world();
    for (int i = 0; i < StarAnimation.STARS; i++) {
      float starX = x + (i - 1) * 80.5f * scale;
      float size = 70 * scale * (hud.frame().calm() ? 1 : animation.scale(i));
      hud.painter().stars(i < world.stars ? 1 : 0, 1, starX, y, size);
      if (i < world.starScores.size() && state.shift().lessons().isEmpty()) {
        TextStyle style = HudPainter.centred(14, i < world.stars ? CHEESE : HudPainter.MUTED);
        hud.canvas().text(world.starScores.get(i).toString(), starX, y + 49 * scale, style);
      }
    }
  }

  /** The orders that were delivered and missed. */
  public static String tally(HudPainter hud, World world) {
    return Cards.facts(
        hud.tr("{0} delivered", world.delivered), hud.tr("{0} missed", world.missed));
  }

  private static String title(HudPainter hud, World world) {
    return switch (world.outcome) {
      case CREW_FAINTED -> hud.tr("The whole crew has fainted");
      case LESSONS_DONE -> hud.tr("You know the ropes!");
      case TIME_UP, PLAYING -> world.stars == 0 ? hud.tr("Shift over") : hud.tr("Shift complete!");
    };
  }

  private static String record(HudPainter hud, ViewModel model, World world) {
    if (world.outcome == World.Outcome.CREW_FAINTED) {
      return hud.tr("Stars and records are for crews who stay awake.");
    }
    if (model.audience().present().isEmpty()) {
      return hud.tr("A computer crew sets no record.");
    }
    return model.best().score() > 0 ? hud.tr("Best {0}", model.best().score()) : "";
  }
}
