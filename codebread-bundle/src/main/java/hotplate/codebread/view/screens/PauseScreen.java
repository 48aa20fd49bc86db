package hotplate.codebread.view.screens;

import static hotplate.codebread.view.models.Palette.CREAM;

import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.hud.HudPainter;
import java.util.LinkedHashSet;
import java.util.List;

/** The game's own pause screen, which shows the keys. Settings and saves are in the pause menu. */
public final class PauseScreen {
  private static final float KEY_PITCH = 28;

  private PauseScreen() {}

  public static void draw(HudPainter hud, ViewModel model, ShiftState state) {
    List<Action> actions =
        Actions.CONTROLS.actions().stream()
            .filter(
                action ->
                    !List.of(
                            Action.UP,
                            Action.DOWN,
                            Action.LEFT,
                            Action.RIGHT,
                            Actions.PAUSE,
                            Actions.PAUSE_MENU)
                        .contains(action))
            .toList();
    float height = Math.max(model.rows().size() * Cards.ROW_PITCH, actions.size() * KEY_PITCH);
    Box card = Cards.centred(hud, 760, 136 + height);
    String title = hud.tr("Paused: {0}", Text.of(state.shift().name()));
    hud.painter().line(title, card.x(), card.y() + 16, card.width(), HudPainter.bold(28, CREAM));
    Box body = card.inset(0, 52, 0, 36);
    Cards.rows(hud, model, body.inset(0, 0, body.width() / 2 + 12, 0));
    for (int i = 0; i < actions.size(); i++) {
      var keys = new LinkedHashSet<String>();
      for (int player : model.audience().prompted()) {
        keys.add(hud.prompts().label(player, actions.get(i)));
      }
      keys.remove("");
      float y = body.y() + 14 + i * KEY_PITCH;
      float x = body.middleX() + 12;
      String label = hud.tr(actions.get(i).label());
      TextStyle style = HudPainter.plain(15, HudPainter.MUTED);
      hud.canvas().text(label, x, y, style);
      float free = body.right() - x - hud.canvas().textWidth(label, style) - 10;
      hud.painter()
          .line(String.join(" / ", keys), body.right(), y, free, HudPainter.right(15, CREAM));
    }
    hud.painter()
        .line(
            hud.tr(
                "Settings and saved games are in the pause menu: {0}",
                hud.prompts().label(0, Actions.PAUSE_MENU)),
            card.x(),
            card.bottom() - 10,
            card.width(),
            HudPainter.plain(16, CREAM));
  }
}
