package hotplate.example.rams;

import hotplate.api.canvas.*;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.View;
import hotplate.api.settings.Setting;
import hotplate.api.ui.*;
import hotplate.api.words.*;
import hotplate.example.rams.Match.Phase;

/** The cards, the headlines and the hints, in this machine's language. */
final class Hud {
  static final Setting.Flag HINTS = new Setting.Flag("hints", "Show hints", true);

  private Hud() {}

  static void draw(GameContext context, Match match, View view, float alpha, int cups) {
    var painter = new Painter(view.canvas(), Theme.DEFAULT);
    Words words = context.words();
    Text hint = Text.EMPTY;
    for (Ram ram : match.rams) {
      float x = view.canvas().width() / 2 + 232 * (ram.seat - 2) + 6;
      Color fade = Color.WHITE.withAlpha(ram.body.isRemoved() ? 0.4f : 0.9f);
      view.canvas().panel(x, 12, 220, 68, 16, Color.rgb(0x17324a).withAlpha(fade.alpha()));
      view.canvas().icon(Stage.model("ram" + (ram.seat + 1)), x + 6, 16, 60, fade);
      String name = words.tr(ram.human ? Text.mark("Player") : match.rival.title);
      TextStyle style = TextStyle.of(18, Theme.playerColor(ram.seat)).withBold();
      painter.line((ram.seat + 1) + "  " + name, x + 74, 32, 138, style);
      painter.stars(match.wins[ram.seat], Match.WINS_NEEDED, x + 112, 58, 22);
      boolean own = ram.human && context.seats().isLocal(ram.seat);
      if (!ram.body.isRemoved() && match.phase.compareTo(Phase.FIGHT) <= 0) {
        painter.playerTag(ram.seat, view, ram.body.position(alpha).add(0, 2.1f, 0), own);
      }
      hint = own && hint.equals(Text.EMPTY) ? hint(context, match, ram) : hint;
    }
    Text winner = match.winner < 0 ? Text.of("Nobody") : Text.of("Ram {0}", match.winner + 1);
    if (match.phase == Phase.READY) {
      painter.headline(words.tr(match.arena().title()), 122, 52);
      painter.headline(String.valueOf(3 - match.phaseTicks / 61), 360, 170 - match.phaseTicks % 61);
    } else if (match.phase == Phase.ROUND_OVER) {
      painter.headline(words.tr("{0} wins the round", winner), 130, 52);
    } else if (match.phase == Phase.MATCH_OVER) {
      painter.headline(words.tr("{0} wins the match!", winner), 130, 68);
      String won = words.trn("You have won {0} match", "You have won {0} matches", cups);
      painter.headline(cups > 0 ? won : "", 190, 26);
    }
    if (!hint.equals(Text.EMPTY) && context.setting(HINTS)) {
      painter.toast(words.tr(hint), view.canvas().height() - 60, 1);
    }
  }

  private static Text hint(GameContext context, Match match, Ram ram) {
    String use = context.prompts().label(ram.seat, Action.USE);
    String jump = context.prompts().label(ram.seat, Rams.JUMP);
    if (match.phase == Phase.MATCH_OVER) {
      return Text.of("Press {0} to play again. Win a match, and your rivals get tougher.", use);
    } else if (match.phase == Phase.FIGHT && ram.body.isRemoved()) {
      return Text.of("Steer your cloud, and drop a bale with {0}.", use);
    } else if (match.phase == Phase.FIGHT && ram.shorn > 0.5f) {
      return Text.of("With less wool you fly farther. Clover grows it back.");
    }
    Text how = Text.of("Hold {0} to wind up, and let go to charge. {1} jumps.", use, jump);
    return match.fightTicks < 240 ? how : Text.EMPTY;
  }
}
