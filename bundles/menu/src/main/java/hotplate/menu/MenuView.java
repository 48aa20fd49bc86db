package hotplate.menu;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays the open pages out on a screen of any size. */
final class MenuView {
  static final String BACK_AREA = "back";

  private static final Theme THEME = Theme.DEFAULT;
  private static final Color DUSK = Color.rgb(0x2c1719);
  private static final float FOOTER_HEIGHT = 52;

  private final GameContext context;
  private final MenuState state;
  private @Nullable Backdrop backdrop;

  MenuView(GameContext context, MenuState state) {
    this.context = context;
    this.state = state;
  }

  void describe(Scene scene, float alpha, List<Page> pages, Optional<Page> beside) {
    Painter painter = new Painter(scene.canvas(), THEME);
    int base = pages.size() - 1;
    while (pages.get(base).layout() == Page.Layout.DIALOG) {
      base--;
    }
    Page page = pages.get(base);
    Focus focus = state.places().get(base).focus();
    if (state.isOverGame()) {
      // Lighter than a dialog's scrim, since the game goes on and its player wants to follow it.
      Canvas canvas = scene.canvas();
      canvas.panel(0, 0, canvas.width(), canvas.height(), 0, Backdrop.NIGHT.withAlpha(0.55f));
      // The menu's prompts stand where games put their own.
      canvas.panel(
          0,
          canvas.height() - FOOTER_HEIGHT,
          canvas.width(),
          FOOTER_HEIGHT,
          0,
          Backdrop.NIGHT.withAlpha(0.97f));
      canvas.hitArea("scrim", 0, 0, canvas.width(), canvas.height());
    } else if (page.layout() == Page.Layout.SHEET) {
      Canvas canvas = scene.canvas();
      canvas.gradient(-2, -2, canvas.width() + 4, canvas.height() + 4, 0, Backdrop.NIGHT, DUSK);
    } else {
      backdrop(scene, alpha);
    }
    float promptsX =
        switch (page.layout()) {
          case SHEET -> sheet(painter, page, focus, base == 0);
          case SIDE -> home(painter, pages.get(0), Optional.of(page), focus);
          default -> home(painter, page, beside, null);
        };
    Page top = pages.get(pages.size() - 1);
    if (top.progress().isPresent()) {
      progress(painter, top, top.progress().get());
    } else if (top.layout() == Page.Layout.DIALOG) {
      painter.dialog(top.asDialog(), state.top().focus());
    } else {
      prompts(painter, top, beside.isPresent(), promptsX);
    }
  }

  private void backdrop(Scene scene, float alpha) {
    Canvas canvas = scene.canvas();
    float opacity = state.backdropOpacity();
    if (opacity > 0) {
      if (backdrop == null) {
        backdrop = new Backdrop();
      }
      backdrop.describe(scene, context.reducedMotion() ? 0 : state.hops(alpha));
    }
    if (opacity < 1) {
      canvas.panel(
          -2,
          -2,
          canvas.width() + 4,
          canvas.height() + 4,
          0,
          Backdrop.NIGHT.withAlpha(1 - opacity));
    }
  }

  /** Returns the column's left edge. */
  private float home(Painter painter, Page page, Optional<Page> beside, @Nullable Focus sideFocus) {
    Box screen = Box.of(painter.canvas());
    boolean roomy = screen.height() >= 600;
    float logoHeight = roomy ? 124 : 60;
    ItemList list = page.list();
    float height =
        Math.min(painter.height(list), screen.height() - logoHeight - FOOTER_HEIGHT - 16);
    float x = Math.max(16, (screen.width() - 640) * 0.11f);
    float y = (screen.height() - FOOTER_HEIGHT - logoHeight - height) / 2 + 8;
    logo(painter.canvas(), x, y + (roomy ? 36 : 24), roomy);
    Box column = new Box(x, y + logoHeight, Math.min(440, screen.width() * 0.55f), height);
    Focus focus = state.places().get(0).focus();
    // While the list beside it has the focus, the game's own row only keeps a faint mark.
    Theme theme = sideFocus == null ? THEME : THEME.withAccent(THEME.muted());
    new Painter(painter.canvas(), theme).list(list, column, focus);
    if (beside.isPresent()) {
      ItemList modes = beside.get().list();
      float above =
          painter.height(
              ItemList.of(
                  "", list.items().subList(0, Math.min(focus.index(), list.items().size()))));
      float wanted = Math.min(height, painter.height(modes));
      float top = Math.min(column.y() + above + (above > 0 ? 6 : 0), column.bottom() - wanted);
      Box box =
          new Box(
              column.right() + 10,
              top,
              Math.min(230, screen.right() - column.right() - 22),
              wanted);
      if (sideFocus == null) {
        painter.list(modes, box);
      } else {
        painter.list(modes, box, sideFocus);
      }
    }
    return x;
  }

  private static void logo(Canvas canvas, float x, float y, boolean roomy) {
    float radius = roomy ? 32 : 20;
    canvas.shadow(
        x,
        y - radius,
        2 * radius,
        2 * radius,
        radius,
        radius * 0.7f,
        Backdrop.EMBER.withAlpha(0.3f));
    for (int ring = 0; ring < 3; ring++) {
      Color heat = Backdrop.EMBER.mix(Color.rgb(0xffe2a0), ring / 2f);
      canvas.ring(x + radius, y, radius * (1 - 0.33f * ring), radius * 0.19f, 1, heat);
    }
    canvas.text("Hotplate", x + radius * 2.55f, y, THEME.title().withSize(radius * 2));
    if (roomy) {
      canvas.text(
          "Everything can be replaced while you play.", x + 2, y + 58, THEME.small().withSize(18));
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
      float width = bar.width() / 5;
      painter
          .canvas()
          .panel(bar.x() + along * (bar.width() - width), bar.y(), width, 10, 5, THEME.accent());
    }
    float buttons = painter.height(page.list());
    painter.list(
        page.list(),
        new Box(inside.right() - 104, inside.bottom() - buttons, 104, buttons),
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
    Box panel =
        compact
            ? room.centred(600, header + painter.height(page.list()) + notes)
            : room.centred(800, 900);
    painter.panel(panel);
    float x = panel.x() + 24;
    float y = panel.y() + header / 2 + 3;
    canvas.panel(x, y - 18, 36, 36, 18, THEME.raised());
    canvas.line(x + 21, y - 7, x + 14, y, 2.5f, THEME.text());
    canvas.line(x + 21, y + 7, x + 14, y, 2.5f, THEME.text());
    canvas.hitArea(BACK_AREA, x - 8, y - 24, 52, 48);
    painter.line(page.title(), x + 52, y, panel.width() - 100, THEME.title());
    painter.list(page.list(), panel.inset(24, header, 24, notes), focus);
    String note =
        page.focused(focus).map(Page.Row::note).filter(text -> !text.isEmpty()).orElse(page.text());
    painter.paragraph(note, panel.inset(28, panel.height() - notes + 8, 28, 4), THEME.small());
    return panel.x();
  }

  private void prompts(Painter painter, Page page, boolean hasModes, float left) {
    float y = painter.canvas().height() - FOOTER_HEIGHT / 2 - 2;
    float x = left + painter.prompt(key(Action.UP), "", left, y) + 4;
    x += painter.prompt(key(Action.DOWN), "Move", x, y) + 24;
    Item.Control control =
        page.focused(state.top().focus()).map(row -> row.item().control()).orElse(null);
    if (control instanceof Item.Slider || control instanceof Item.Choice) {
      x += painter.prompt(key(Action.LEFT), "", x, y) + 4;
      x += painter.prompt(key(Action.RIGHT), "Change", x, y) + 24;
    } else {
      x += painter.prompt(key(Action.USE), "Choose", x, y) + 24;
    }
    if (page.layout() != Page.Layout.HOME) {
      painter.prompt(key(Action.BACK), "Back", x, y);
    } else if (hasModes) {
      painter.prompt(key(Action.RIGHT), "Ways to play", x, y);
    }
  }

  private String key(Action action) {
    return context.prompts().label(0, action);
  }
}
