package hotplate.codebread.view.screens;

import static hotplate.codebread.view.models.Palette.CREAM;

import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.view.hud.HudPainter;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the screens round a shift have in common. */
public final class Cards {
  /** From one row of a list to the next. */
  public static final float ROW_PITCH = 52;

  /** What the platform's list of who is online covers at the top right. */
  public static final float ROSTER_WIDTH = 220;

  private Cards() {}

  /** A panel in the middle of a darkened screen; gives the room inside it. */
  public static Box centred(HudPainter hud, float width, float height) {
    hud.painter().scrim();
    Box card = Box.of(hud.canvas()).inset(8).centred(width, height);
    hud.painter().panel(card);
    return card.inset(24);
  }

  /** The screen's rows, as a list that scrolls. */
  public static void rows(HudPainter hud, ViewModel model, Box box) {
    hud.painter().list(model.list(hud.frame().words()), box, model.focus());
  }

  /** A key of this machine's first player, with its meaning; gives the x of the next. */
  public static float prompt(
      HudPainter hud, ViewModel model, Action action, String meaning, float x, float y) {
    if (model.audience().onlyWatches()) {
      return x;
    }
    String key = hud.prompts().label(model.audience().prompted().get(0), action);
    return x + hud.painter().prompt(key, meaning, x, y) + 22;
  }

  /** How the next player joins. */
  public static String invitation(HudPainter hud, int players) {
    String next = hud.prompts().label(players, Action.USE);
    String button = hud.prompts().gamepadLabel(Action.USE);
    return next.equals(button)
        ? hud.tr("Join: {0} on a gamepad", button)
        : hud.tr("Join: {0}, or {1} on a gamepad", next, button);
  }

  /** How to join, in the corner of a screen with a free seat. */
  public static void invite(HudPainter hud, int players, float x, float y) {
    hud.pill(invitation(hud, players), x, y, 13, CREAM, HudPainter.CARD);
  }

  /** Short facts on one line; empty ones are left out. */
  public static String facts(String... facts) {
    return Stream.of(facts).filter(fact -> !fact.isEmpty()).collect(Collectors.joining("  •  "));
  }
}
