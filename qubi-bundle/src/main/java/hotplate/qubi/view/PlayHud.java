package hotplate.qubi.view;

import static java.util.Objects.requireNonNull;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.play.LevelSequence;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Score;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.RoundState.Mode;
import hotplate.qubi.save.Win;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.words.Names;
import java.util.Comparator;
import java.util.Optional;

/** The words over a level being played, for one frame. */
final class PlayHud {
  private static final float MARGIN = 32;

  private final Painter painter;
  private final Canvas canvas;
  private final GameContext context;
  private final Words words;
  private final LevelSequence levels;
  private final Round round;

  PlayHud(Painter painter, GameContext context, LevelSequence levels) {
    this.painter = painter;
    this.context = context;
    this.levels = levels;
    canvas = painter.canvas();
    words = context.words();
    round = levels.round();
  }

  /** Takes the y of the cube on the canvas, which the verdict keeps clear of. */
  void draw(Progress progress, boolean ghosts, boolean above, float cubeY) {
    drawHeader(progress);
    float promptsTop = round.won() ? drawWaysOn() : drawPrompts(ghosts, above);
    if (round.won()) {
      drawVerdict(promptsTop, cubeY);
    } else {
      drawAdvice(promptsTop);
    }
  }

  /** A bubble over the cube, which is hiding the colour that the finish wants. */
  void drawWanted(float x, float y) {
    Colour wanted = requireNonNull(round.attempt().level().finish().wanted());
    TextStyle style = TextStyle.of(18, Palette.NIGHT).withBold();
    String text = words.tr("Needs {0}", Names.colour(wanted));
    float width = canvas.textWidth(text, style) + 62;
    float left = x - width / 2;
    canvas.shadow(left, y - 52, width, 44, 14, 10, Color.BLACK.withAlpha(0.35f));
    canvas.polygon(Palette.CHALK, x - 9, y - 12, x + 9, y - 12, x, y);
    canvas.panel(left, y - 54, width, 44, 14, Palette.CHALK);
    Chip.draw(canvas, wanted, left + 24, y - 32, 28);
    canvas.text(text, left + 47, y - 32, style);
  }

  private void drawHeader(Progress progress) {
    Origin origin = levels.origin();
    String place = (words.tr(Names.chapter(origin.chapter())) + "  " + origin.detail()).strip();
    if (round.mode() == Mode.ENDLESS && progress.longestEndlessRun() > 0) {
      place = words.tr("Longest run: {0}", progress.longestEndlessRun());
    }
    Finish finish = round.attempt().level().finish();
    float end =
        Header.draw(
            painter,
            words.tr(levels.title()),
            Header.join(place, words.tr(goal(finish))),
            words.tr(moves(round.attempt().made())),
            words.tr(Header.par(round.fromStart())));
    if (finish.wanted() != null) {
      Chip.draw(canvas, finish.wanted(), end + 20, 78, 20);
    }
  }

  private float drawPrompts(boolean ghosts, boolean above) {
    var bar =
        new PromptBar(painter, context)
            .add(Actions.UNDO, Text.of("Undo"))
            .add(Actions.REDO, Text.of("Redo"))
            .add(Actions.RESTART, Text.of("Restart"))
            .add(Actions.HINT, Text.of("Hint"))
            .add(Actions.GHOSTS, ghosts ? Text.of("No ghosts") : Text.of("Ghosts"));
    if (Area.isLarge(round.attempt().level())) {
      bar.add(Actions.OVERVIEW, round.overview() ? Text.of("Close up") : Text.of("Whole board"));
    } else {
      bar.add(Actions.OVERVIEW, above ? Text.of("From the side") : Text.of("From above"));
    }
    return withWaysOut(bar).draw();
  }

  private float drawWaysOn() {
    var bar = new PromptBar(painter, context);
    switch (round.mode()) {
      case TRIAL -> bar.add(Action.USE, Text.of("Go on editing"));
      case ENDLESS -> bar.add(Action.USE, Text.of("Next level"));
      case CAMPAIGN -> {
        Optional<Origin> next = levels.next();
        if (next.isEmpty()) {
          bar.add(Action.USE, Text.of("The end"));
        } else if (next.get().chapter().equals(levels.origin().chapter())) {
          bar.add(Action.USE, Text.of("Next level"));
          levels
              .nextChapter()
              .ifPresent(entry -> bar.add(Actions.NEXT, Text.of("Skip to the next chapter")));
        } else {
          bar.add(Action.USE, Text.of("Next chapter: {0}", Names.chapter(next.get().chapter())));
        }
      }
      case SINGLE -> bar.add(Actions.SHARE, Text.of("Copy its code"));
    }
    return withWaysOut(
            bar.add(Actions.UNDO, Text.of("Undo")).add(Actions.RESTART, Text.of("Restart")))
        .draw();
  }

  private PromptBar withWaysOut(PromptBar bar) {
    return round.mode() == Mode.TRIAL
        ? bar.add(Action.BACK, Text.of("Editor"))
        : bar.add(Actions.LEVELS, Text.of("Levels")).add(Actions.PAUSE, Text.of("Pause"));
  }

  private void drawAdvice(float bottom) {
    Optional<Text> news = news();
    String advice = words.tr(news.orElseGet(this::tip));
    TextStyle style =
        painter.theme().body().withAlign(Align.CENTER).withHalo(painter.theme().panel());
    if (news.isPresent()) {
      style = style.withColor(Palette.GOLD);
    }
    float width = canvas.width() - 2 * MARGIN;
    float height = Math.min(110, painter.textHeight(advice, width, style));
    painter.paragraph(advice, new Box(MARGIN, bottom - height - 8, width, height + 1), style);
  }

  /** Outside the campaign, which brings in each piece itself, the latest kind is explained. */
  private Text tip() {
    Origin origin = levels.origin();
    if (!origin.tip.isEmpty() || origin.id.startsWith(Catalogue.CAMPAIGN + ":")) {
      return Names.tip(origin.tip, this::key);
    }
    return round.attempt().level().pieces().keySet().stream()
        .map(Piece::family)
        .max(Comparator.naturalOrder())
        .map(Names::rule)
        .orElse(Text.EMPTY);
  }

  /** What matters more than the level's tip. */
  private Optional<Text> news() {
    Cube cube = round.attempt().cube();
    if (round.fromStart().hopeless()) {
      return Optional.of(Text.of("This level cannot be won."));
    } else if (round.fromHere().hopeless() && !round.busy()) {
      return Optional.of(
          Text.of("It cannot be won from here. Press {0} to take a move back.", key(Actions.UNDO)));
    } else if (round.wantsHint() && round.fromHere().gaveUp()) {
      return Optional.of(
          Text.of("No hint: there are too many positions to search. The level may still be won."));
    } else if (round.wantsHint()) {
      return Optional.of(round.hint().map(PlayHud::go).orElse(Text.of("Looking for a way…")));
    } else if (round.showsWrongColour()) {
      Colour wanted = requireNonNull(round.attempt().level().finish().wanted());
      return Optional.of(
          Text.of(
              "The right place, but {0} is on top. This finish wants {1}.",
              Names.colour(cube.pose().top()), Names.colour(wanted)));
    }
    return Optional.empty();
  }

  private void drawVerdict(float bottom, float cubeY) {
    Win win = round.win();
    TextStyle style = painter.theme().body().withAlign(Align.CENTER);
    TextStyle small = painter.theme().small().withAlign(Align.CENTER);
    String verdict = words.tr(verdict(win));
    String note = words.tr(note(win));
    float width = Math.max(canvas.textWidth(verdict, style), canvas.textWidth(note, small)) + 64;
    width = Math.min(canvas.width() - MARGIN, Math.max(380, width));
    float height = note.isEmpty() ? 106 : 132;
    float top = cubeY > canvas.height() * 0.62f ? 104 : bottom - height - 12;
    var card = new Box((canvas.width() - width) / 2, top, width, height);
    painter.panel(card);
    int shown = (int) Math.min(win.stars(), 1 + round.wonTicks() / 8);
    painter.stars(shown, Score.MOST_STARS, card.middleX(), card.y() + 38, 40);
    painter.line(verdict, card.middleX(), card.y() + 82, width - 24, style);
    painter.line(note, card.middleX(), card.y() + 109, width - 24, small);
  }

  private static Text verdict(Win win) {
    if (win.isPerfect()) {
      return Text.plural("Perfect: {0} move", "Perfect: {0} moves", win.moves());
    }
    return win.hasPar()
        ? Text.plural(
            "Won in {0} move; par is {1}", "Won in {0} moves; par is {1}", win.moves(), win.par())
        : Text.plural("Won in {0} move", "Won in {0} moves", win.moves());
  }

  private static Text note(Win win) {
    if (!win.hasPar()) {
      return Text.of("This level is too large to have a par.");
    }
    return win.helped() ? Text.of("The third star is for a win with no hint.") : Text.EMPTY;
  }

  private static Text go(Direction way) {
    return switch (way) {
      case UP -> Text.of("Go up.");
      case DOWN -> Text.of("Go down.");
      case LEFT -> Text.of("Go left.");
      case RIGHT -> Text.of("Go right.");
    };
  }

  /** In words too, since the cube may be standing on the finish. */
  private static Text goal(Finish finish) {
    boolean dry = finish.ground() == Ground.DRY;
    if (finish.wanted() == null) {
      return dry ? Text.of("Dry finish") : Text.of("Slippery finish");
    }
    Text colour = Names.colour(finish.wanted());
    return dry
        ? Text.of("Dry finish, {0} on top", colour)
        : Text.of("Slippery finish, {0} on top", colour);
  }

  private static Text moves(int count) {
    return Text.plural("{0} move", "{0} moves", count);
  }

  private String key(Action action) {
    return context.prompts().label(0, action);
  }
}
