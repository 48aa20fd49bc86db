package hotplate.menu;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.GameContext;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Focus;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.pause.pages.Menu;
import hotplate.pause.pages.MenuState;
import hotplate.pause.pages.Page;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the home page: the backdrop, the logo, the games and the ways into one. */
final class HomeView {
  private static final Theme THEME = Theme.DEFAULT;

  private final GameContext context;
  private final MenuState state;
  private @Nullable Backdrop backdrop;

  HomeView(GameContext context, MenuState state) {
    this.context = context;
    this.state = state;
  }

  void backdrop(Scene scene, float alpha) {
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
  float home(Painter painter, Page page, Optional<Page> beside, @Nullable Focus sideFocus) {
    Box screen = Box.of(painter.canvas());
    boolean roomy = screen.height() >= 600;
    float logoHeight = roomy ? 124 : 60;
    ItemList list = page.list();
    float height =
        Math.min(painter.height(list), screen.height() - logoHeight - Menu.FOOTER_HEIGHT - 16);
    float x = Math.max(16, (screen.width() - 640) * 0.11f);
    float y = (screen.height() - Menu.FOOTER_HEIGHT - logoHeight - height) / 2 + 8;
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
}
