package hotplate.pause.pages;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import java.util.List;
import java.util.Optional;

/** Lays the open pages out on a screen of any size. */
final class MenuView {
  static final String BACK_AREA = "back";

  private static final Theme THEME = Theme.DEFAULT;
  private static final Color DUSK = Color.rgb(0x2c1719);
  private static final Color NIGHT = Color.rgb(0x0e111c);
  private static final float FOOTER_HEIGHT = Menu.FOOTER_HEIGHT;

  private final GameContext context;
  private final MenuState state;
  private final Home home;
  private final Words words;

  MenuView(GameContext context, MenuState state, Home home) {
    this.home = home;
    this.context = context;
    this.state = state;
    words = context.words();
  }

  void describe(Scene scene, float alpha, List<Page> pages, Optional<Page> beside) {
    Painter painter = new Painter(scene.canvas(), THEME);
    int base = pages.size() - 1;
    while (pages.get(base).layout() == Page.Layout.DIALOG
        || pages.get(base).layout() == Page.Layout.TEXT) {
      base--;
    }
    Page page = pages.get(base);
    Focus focus = state.places().get(base).focus();
    if (state.isOverGame()) {
      // Lighter than a dialog's scrim, since online the game goes on and its player wants to follow
      // it.
      Canvas canvas = scene.canvas();
      canvas.panel(0, 0, canvas.width(), canvas.height(), 0, NIGHT.withAlpha(0.55f));
      // The menu's prompts stand where games put their own.
      canvas.panel(
          0,
          canvas.height() - FOOTER_HEIGHT,
          canvas.width(),
          FOOTER_HEIGHT,
          0,
          NIGHT.withAlpha(0.97f));
      canvas.hitArea("scrim", 0, 0, canvas.width(), canvas.height());
    } else if (page.layout() == Page.Layout.SHEET) {
      Canvas canvas = scene.canvas();
      canvas.gradient(-2, -2, canvas.width() + 4, canvas.height() + 4, 0, NIGHT, DUSK);
    }
    float promptsX =
        switch (page.layout()) {
          case SHEET -> sheet(painter, page, focus, base == 0);
          case SIDE -> home.draw(scene, alpha, pages.get(0), Optional.of(page), Optional.of(focus));
          default -> home.draw(scene, alpha, page, beside, Optional.empty());
        };
    Page top = pages.get(pages.size() - 1);
    if (top.progress().isPresent()) {
      progress(painter, top, top.progress().get());
    } else if (top.layout() == Page.Layout.TEXT) {
      painter.textDialog(top.title(), state.field(), context.prompts());
    } else if (top.layout() == Page.Layout.DIALOG) {
      painter.dialog(top.asDialog(), state.top().focus());
    } else {
      prompts(painter, top, beside.isPresent(), promptsX);
    }
  }

  private void progress(Painter painter, Page page, float share) {
    painter.scrim();
    Box card = Box.of(painter.canvas()).inset(12).centred(600, 216);
    Box inside = card.inset(28);
    painter.panel(card);
    painter.line(
        page.title(), inside.x(), inside.y() + 14, inside.width(), THEME.title().withSize(26));
    painter.line(page.text(), inside.x(), inside.y() + 56, inside.width(), THEME.body());
    Box bar = new Box(inside.x(), inside.y() + 80, inside.width(), 10);
    painter.bar(bar, share, THEME.accent());
    if (share < 0 && !context.reducedMotion()) {
      float along = (float) (1 - Math.cos(state.tick() * 0.05)) / 2;
      float run = bar.width() / 5;
      painter
          .canvas()
          .panel(bar.x() + along * (bar.width() - run), bar.y(), run, 10, 5, THEME.accent());
    }
    float buttons = painter.height(page.list());
    float width =
        40 + painter.canvas().textWidth(page.items().get(0).label(), THEME.body().withBold());
    painter.list(
        page.list(),
        new Box(inside.right() - width, inside.bottom() - buttons, width, buttons),
        state.top().focus());
  }

  /**
   * Returns the panel's left edge.
   *
   * @param compact whether it is only as large as its rows need, to leave a game in sight
   */
  private static float sheet(Painter painter, Page page, Focus focus, boolean compact) {
    Canvas canvas = painter.canvas();
    boolean roomy = canvas.height() >= 600;
    Box room = Box.of(canvas).inset(12, roomy ? 20 : 6, 12, FOOTER_HEIGHT);
    float header = roomy ? 68 : 50;
    float notes = roomy ? 62 : 34;
    boolean previews =
        canvas.width() >= 900 && page.rows().stream().anyMatch(row -> row.preview().isPresent());
    Box panel =
        compact
            ? room.centred(600, header + painter.height(page.list()) + notes)
            : room.centred(previews ? 1120 : 800, 900);
    painter.panel(panel);
    float x = panel.x() + 24;
    float y = panel.y() + header / 2 + 3;
    canvas.panel(x, y - 18, 36, 36, 18, THEME.raised());
    canvas.line(x + 21, y - 7, x + 14, y, 2.5f, THEME.text());
    canvas.line(x + 21, y + 7, x + 14, y, 2.5f, THEME.text());
    canvas.hitArea(BACK_AREA, x - 8, y - 24, 52, 48);
    painter.line(page.title(), x + 52, y, panel.width() - 100, THEME.title());
    Box inside = panel.inset(24, header, 24, notes);
    float beside = previews ? 0.42f * inside.width() : 0;
    painter.list(page.list(), inside.inset(0, 0, beside, 0), focus);
    if (previews) {
      page.focused(focus)
          .flatMap(Page.Row::preview)
          .ifPresent(
              shown ->
                  preview(painter, shown, inside.inset(inside.width() - beside + 20, 0, 0, 0)));
    }
    String note =
        page.focused(focus).map(Page.Row::note).filter(text -> !text.isEmpty()).orElse(page.text());
    painter.paragraph(note, panel.inset(28, panel.height() - notes + 8, 28, 4), THEME.small());
    return panel.x();
  }

  private static void preview(Painter painter, Page.Preview shown, Box room) {
    Canvas canvas = painter.canvas();
    float height = Math.min(room.width() * 9 / 16, room.height() * 0.6f);
    var frame = new Box(room.x(), room.y(), height * 16 / 9, height);
    if (shown.picture().isEmpty()) {
      canvas.gradient(frame.x(), frame.y(), frame.width(), height, 11, THEME.raised(), NIGHT);
      for (int ring = 1; ring <= 3; ring++) {
        canvas.ring(
            frame.middleX(), frame.middleY(), 15 * ring, 8, 1, THEME.muted().withAlpha(0.2f));
      }
    } else {
      canvas.image(shown.picture(), frame.x(), frame.y(), frame.width(), height, Color.WHITE);
    }
    painter.line(
        shown.title(), room.x(), frame.bottom() + 28, room.width(), THEME.title().withSize(24));
    painter.paragraph(shown.text(), room.inset(0, height + 52, 0, 0), THEME.body().withSize(18));
  }

  private void prompts(Painter painter, Page page, boolean hasModes, float left) {
    float y = painter.canvas().height() - FOOTER_HEIGHT / 2 - 2;
    float x = left + painter.prompt(key(Action.UP), "", left, y) + 4;
    x += painter.prompt(key(Action.DOWN), words.tr("Move"), x, y) + 24;
    Item.Control control =
        page.focused(state.top().focus()).map(row -> row.item().control()).orElse(null);
    if (control instanceof Item.Slider || control instanceof Item.Choice) {
      x += painter.prompt(key(Action.LEFT), "", x, y) + 4;
      x += painter.prompt(key(Action.RIGHT), words.tr("Change"), x, y) + 24;
    } else {
      x += painter.prompt(key(Action.USE), words.tr("Choose"), x, y) + 24;
    }
    if (page.layout() != Page.Layout.HOME) {
      painter.prompt(key(Action.BACK), words.tr("Back"), x, y);
    } else if (hasModes && painter.canvas().width() >= 900) {
      painter.prompt(key(Action.RIGHT), words.tr("Ways to play"), x, y);
    }
  }

  private String key(Action action) {
    return context.prompts().label(0, action);
  }
}
