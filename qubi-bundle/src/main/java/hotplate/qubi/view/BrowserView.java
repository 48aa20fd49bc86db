package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.catalogue.Browser.Card;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Score;
import hotplate.qubi.save.BrowserState;
import hotplate.qubi.save.Progress;
import java.util.List;
import java.util.Optional;

/** Draws the list of levels. */
final class BrowserView {
  private static final float MARGIN = 32;
  private static final float GAP = 14;
  private static final int ROWS = Chapter.MOST_LEVELS / Browser.COLUMNS;

  private BrowserView() {}

  static void describe(Painter painter, GameContext context, Browser browser, Progress progress) {
    Canvas canvas = painter.canvas();
    canvas.panel(0, 0, canvas.width(), canvas.height(), 0, Palette.NIGHT);
    float promptsTop =
        new PromptBar(painter, context)
            .add(Action.USE, "Play")
            .add(Actions.PREVIOUS, "Previous chapter")
            .add(Actions.NEXT, "Next chapter")
            .add(Actions.EDIT, "Edit")
            .add(Action.BACK, "Menu")
            .draw();
    BrowserState state = browser.state();
    float listWidth = Math.min(250, canvas.width() / 4);
    float height = promptsTop - 92 - 40;
    canvas.text("qubi", MARGIN, 48, painter.theme().title().withSize(36));
    listPainter(painter, state.amongChapters)
        .list(browser.chapterList(), new Box(MARGIN, 92, listWidth, height), state.chapter);
    var area = new Box(2 * MARGIN + listWidth, 92, canvas.width() - 3 * MARGIN - listWidth, height);
    List<Card> cards = browser.cards();
    ItemList grid = browser.grid();
    int stars = 0;
    for (int i = 0; i < cards.size(); i++) {
      Card card = cards.get(i);
      Optional<Score> best = progress.best(card.key());
      stars += best.map(Score::stars).orElse(0);
      Box box = cell(area, i);
      drawCard(painter, box, card, best);
      canvas.hitArea(grid.hitArea(i), box.x(), box.y(), box.width(), box.height());
      if (!state.amongChapters && i == Math.min(state.level.index(), cards.size() - 1)) {
        canvas.outline(
            box.x(), box.y(), box.width(), box.height(), 12, 3, painter.theme().accent());
        TextStyle style = painter.theme().small().withSize(18);
        painter.line(caption(card, best), area.x(), area.bottom() + 22, area.width(), style);
      }
    }
    String title = browser.chapter().map(Chapter::title).orElse("No levels are installed");
    painter.line(title, area.x(), 48, area.width() - 160, painter.theme().title());
    canvas.text(
        "★ " + stars + " / " + cards.size() * Score.MOST_STARS,
        area.right(),
        48,
        TextStyle.of(24, Palette.GOLD).withBold().withAlign(Align.RIGHT));
  }

  /** Paints a list so that its cursor is bright only while the arrows move it. */
  static Painter listPainter(Painter painter, boolean active) {
    Theme theme = painter.theme();
    Color quiet = theme.raised().mix(Color.WHITE, 0.1f);
    return active
        ? painter
        : new Painter(
            painter.canvas(),
            new Theme(
                theme.panel(),
                theme.raised(),
                theme.text(),
                theme.muted(),
                quiet,
                theme.text(),
                theme.warning()));
  }

  private static Box cell(Box area, int index) {
    float across = (area.width() + GAP) / Browser.COLUMNS;
    float down = (area.height() + GAP) / ROWS;
    int row = index / Browser.COLUMNS;
    return new Box(
        area.x() + index % Browser.COLUMNS * across,
        area.y() + row * down,
        across - GAP,
        down - GAP);
  }

  private static void drawCard(Painter painter, Box box, Card card, Optional<Score> best) {
    Theme theme = painter.theme();
    painter.canvas().panel(box.x(), box.y(), box.width(), box.height(), 12, theme.raised());
    Box picture = box.inset(16, 14, 16, 62);
    Level level = card.level();
    if (level == null) {
      TextStyle warning = TextStyle.of(36, theme.warning()).withAlign(Align.CENTER);
      painter.canvas().text("⚠", box.middleX(), picture.middleY(), warning);
    } else if (picture.height() > 8) {
      MiniMap.draw(painter.canvas(), level, level.start(), picture);
    }
    TextStyle name = theme.body().withSize(18).withAlign(Align.CENTER);
    painter.line(card.name(), box.middleX(), box.bottom() - 43, box.width() - 16, name);
    painter.stars(
        best.map(Score::stars).orElse(0), Score.MOST_STARS, box.middleX(), box.bottom() - 19, 18);
  }

  private static String caption(Card card, Optional<Score> best) {
    if (!card.fault().isEmpty()) {
      return card.fault();
    }
    return card.entry().id()
        + best.map(score -> "  •  best " + score.moves() + ", par " + score.par()).orElse("");
  }
}
