package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Painter;
import hotplate.api.ui.TextField;
import hotplate.api.ui.Theme;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.catalogue.Browser.Card;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.rules.Score;
import hotplate.qubi.save.BrowserState;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.Win;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.words.Names;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the list of levels, for one frame. */
final class BrowserView {
  private static final float MARGIN = 32;
  private static final float GAP = 14;
  private static final float TOP = 84;
  private static final float LEAST_ROW = 36;
  private static final float MOST_ROW = 50;

  private final Painter painter;
  private final Canvas canvas;
  private final Theme theme;
  private final GameContext context;
  private final Words words;
  private final BoardMeshes shared;
  private final Progress progress;

  BrowserView(Painter painter, GameContext context, BoardMeshes shared, Progress progress) {
    this.painter = painter;
    this.context = context;
    this.shared = shared;
    this.progress = progress;
    canvas = painter.canvas();
    theme = painter.theme();
    words = context.words();
  }

  void describe(Browser browser, Look look) {
    canvas.gradient(
        0, 0, canvas.width(), canvas.height(), 0, look.sky().mix(look.glow(), 0.16f), look.sky());
    BrowserState state = browser.state();
    float promptsTop = state.code == null ? drawPrompts() : canvas.height() - 52;
    float listWidth = Math.min(290, canvas.width() * 0.27f);
    canvas.text("qubi", MARGIN, 44, theme.title().withSize(36));
    drawChapters(browser, new Box(MARGIN, TOP, listWidth, promptsTop - TOP - 6));

    float left = 2 * MARGIN + listWidth;
    var area = new Box(left, TOP, canvas.width() - MARGIN - left, promptsTop - TOP - 44);
    Text title =
        browser
            .chapter()
            .map(open -> Names.chapter(open.title()))
            .orElse(Text.of("No levels are installed"));
    painter.line(words.tr(title), area.x(), 44, area.width() - 160, theme.title());
    if (browser.chapter().isPresent()) {
      drawLevels(browser, area);
    }
    if (state.code != null) {
      drawCodeField(state.code, state.refusal);
    }
  }

  private float drawPrompts() {
    return new PromptBar(painter, context)
        .add(Action.USE, Text.of("Play"))
        .add(Actions.PREVIOUS, Text.of("Previous chapter"))
        .add(Actions.NEXT, Text.of("Next chapter"))
        .add(Actions.EDIT, Text.of("Edit"))
        .add(Actions.CODE, Text.of("Enter a code"))
        .add(Action.BACK, Text.of("Menu"))
        .draw();
  }

  /** Too many are shown a page at a time, so that pointing at one never moves it. */
  private void drawChapters(Browser browser, Box box) {
    int count = browser.chapters().size();
    int fit = Math.max(2, (int) (box.height() / LEAST_ROW));
    int perPage = count <= fit ? fit : fit - 1;
    float pitch = Math.min(MOST_ROW, box.height() / Math.max(1, Math.min(count, fit)));
    int first = Math.max(0, browser.chapterIndex()) / perPage * perPage;
    for (int i = first; i < Math.min(count, first + perPage); i++) {
      float top = box.y() + (i - first) * pitch;
      drawChapter(browser, i, new Box(box.x(), top, box.width(), pitch - 4));
      canvas.hitArea(browser.chapterList().hitArea(i), box.x(), top, box.width(), pitch);
    }
    if (count > fit) {
      float top = box.bottom() - pitch;
      int pages = (count + perPage - 1) / perPage;
      TextStyle style = theme.small().withAlign(Align.CENTER);
      canvas.text(
          "←    " + (first / perPage + 1) + " / " + pages + "    →",
          box.middleX(),
          top + pitch / 2,
          style);
      for (int side = 0; side < 2; side++) {
        int page = Math.floorMod(first / perPage + 2 * side - 1, pages);
        canvas.hitArea(
            Browser.PAGE_AREA + page * perPage,
            box.x() + side * box.width() / 2,
            top,
            box.width() / 2,
            pitch);
      }
    }
  }

  private void drawChapter(Browser browser, int index, Box row) {
    Chapter chapter = browser.chapters().get(index);
    List<Card> cards = browser.cards(index);
    Tally tally = Tally.of(cards, progress);
    boolean open = index == browser.chapterIndex();
    boolean lit = open && browser.state().amongChapters;
    Color fill = lit ? theme.accent() : theme.raised().mix(Color.WHITE, open ? 0.14f : 0);
    canvas.panel(row.x(), row.y(), row.width(), row.height(), 10, fill);
    float size = row.height() - 2;
    canvas.icon(emblem(chapter), row.x() + 6, row.y() + 1, size, Color.WHITE);
    boolean perfect = tally.stars() == tally.mostStars();
    String count = perfect ? "★" : tally.won() + "/" + tally.levels();
    Color done = tally.won() == tally.levels() ? Palette.GOLD : theme.muted();
    TextStyle small =
        theme.small().withSize(15).withAlign(Align.RIGHT).withColor(lit ? theme.onAccent() : done);
    canvas.text(count, row.right() - 12, row.middleY(), small);
    var name =
        new TextStyle(19, lit ? theme.onAccent() : theme.text(), open, Align.LEFT, Color.CLEAR);
    float room = row.width() - size - 34 - canvas.textWidth(count, small);
    painter.line(
        words.tr(Names.chapter(chapter.title())), row.x() + size + 14, row.middleY(), room, name);
  }

  /** The tile that one of the campaign's chapters brings in, or else the island of its look. */
  private MeshData emblem(Chapter chapter) {
    Look look = Look.of(chapter.title());
    if (!look.isOf(chapter.title())) {
      return shared.scenery.island(look, false);
    }
    return switch (look) {
      case ICE -> shared.meshes.ice(true);
      case DRY_GROUND -> shared.meshes.grass();
      case COLOURS -> shared.meshes.cube(Pose.START);
      case ALL_TOGETHER -> shared.meshes.finish(Ground.DRY, Colour.BLUE);
      case GATES -> shared.pieces.whole(Piece.RED_GATE);
      case TELEPORTERS -> shared.pieces.whole(Piece.TELEPORTER);
      case SNOW -> shared.pieces.whole(Piece.SNOW);
      case PAINT -> shared.pieces.whole(Piece.RED_PAINT);
      case PILLARS -> shared.pieces.whole(Piece.PILLAR);
      case TURNTABLES -> shared.pieces.whole(Piece.RIGHT_TURNTABLE);
      case SWITCHES -> shared.pieces.whole(Piece.GREEN_SWITCH);
      case CRATES -> shared.pieces.whole(Piece.CRATE);
    };
  }

  private void drawLevels(Browser browser, Box area) {
    List<Card> cards = browser.cards(browser.chapterIndex());
    ItemList grid = browser.grid();
    BrowserState state = browser.state();
    int rows = Math.max(2, (cards.size() + Browser.COLUMNS - 1) / Browser.COLUMNS);
    for (int i = 0; i < cards.size(); i++) {
      Card card = cards.get(i);
      Optional<Win> best = progress.best(card.key());
      Box box = cell(area, i, rows);
      drawCard(box, card, best);
      canvas.hitArea(grid.hitArea(i), box.x(), box.y(), box.width(), box.height());
      if (!state.amongChapters && i == Math.min(state.level.index(), cards.size() - 1)) {
        canvas.outline(box.x(), box.y(), box.width(), box.height(), 12, 3, theme.accent());
        painter.line(
            caption(card, best),
            area.x(),
            area.bottom() + 22,
            area.width(),
            theme.small().withSize(18));
      }
    }
    TextStyle gold = TextStyle.of(24, Palette.GOLD).withBold().withAlign(Align.RIGHT);
    canvas.text(Tally.of(cards, progress).starLine(), area.right(), 44, gold);
  }

  private static Box cell(Box area, int index, int rows) {
    float across = (area.width() + GAP) / Browser.COLUMNS;
    float down = (area.height() + GAP) / rows;
    int row = index / Browser.COLUMNS;
    return new Box(
        area.x() + index % Browser.COLUMNS * across,
        area.y() + row * down,
        across - GAP,
        down - GAP);
  }

  private void drawCard(Box box, Card card, Optional<Win> best) {
    canvas.panel(box.x(), box.y(), box.width(), box.height(), 12, theme.raised());
    Box picture = box.inset(16, 14, 16, 62);
    Level level = card.level();
    if (level == null) {
      TextStyle warning = TextStyle.of(36, theme.warning()).withAlign(Align.CENTER);
      canvas.text("⚠", box.middleX(), picture.middleY(), warning);
    } else if (picture.height() > 8) {
      MiniMap.draw(canvas, level, level.start(), picture);
    }
    String name = name(card);
    TextStyle style = theme.body().withSize(18).withAlign(Align.CENTER);
    if (canvas.textWidth(name, style) > box.width() - 12) {
      style = style.withSize(14);
    }
    painter.line(name, box.middleX(), box.bottom() - 43, box.width() - 12, style);
    painter.stars(
        best.map(Win::stars).orElse(0), Score.MOST_STARS, box.middleX(), box.bottom() - 19, 18);
  }

  private String name(Card card) {
    Level level = card.level();
    return level == null || level.name().isEmpty()
        ? card.entry().stem()
        : words.tr(Names.level(level.name()));
  }

  private String caption(Card card, Optional<Win> best) {
    if (!card.fault().isEmpty()) {
      return words.trFormatted(card.fault());
    }
    return Header.join(
        name(card), words.tr(best.map(BrowserView::record).orElse(Text.of("not won yet"))));
  }

  private static Text record(Win win) {
    if (!win.hasPar()) {
      return Text.of("best {0}", win.moves());
    }
    return win.helped()
        ? Text.of("best {0} with a hint, par {1}", win.moves(), win.par())
        : Text.of("best {0}, par {1}", win.moves(), win.par());
  }

  private void drawCodeField(TextField field, @Nullable Text refusal) {
    painter.textDialog(words.tr("A level's code"), field, context.prompts());
    Text advice =
        refusal == null
            ? Text.of("Paste it with Ctrl+V, and press Enter. Words round it do no harm.")
            : refusal;
    TextStyle style =
        theme
            .body()
            .withAlign(Align.CENTER)
            .withColor(refusal == null ? theme.text() : theme.warning());
    String text = words.tr(advice);
    float width = Math.min(640, canvas.width() - 24);
    float height = painter.textHeight(text, width - 48, style) + 28;
    var card = new Box((canvas.width() - width) / 2, canvas.height() - height - 24, width, height);
    painter.panel(card);
    painter.paragraph(text, card.inset(24, 14, 24, 0), style);
  }
}
