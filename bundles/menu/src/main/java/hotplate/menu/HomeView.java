package hotplate.menu;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import hotplate.pause.pages.Menu;
import hotplate.pause.pages.MenuState;
import hotplate.pause.pages.Page;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the home page: a column of choices, over a picture of the highlighted game. */
final class HomeView {
  private static final Theme THEME = Theme.DEFAULT;
  private static final float PICTURE_ASPECT = 16 / 9f;

  private final GameContext context;
  private final MenuState state;
  private @Nullable Backdrop backdrop;

  HomeView(GameContext context, MenuState state) {
    this.context = context;
    this.state = state;
  }

  /** The highlighted game's picture, or the hotplate where there is none. */
  void backdrop(Scene scene, float alpha) {
    Canvas canvas = scene.canvas();
    float opacity = state.backdropOpacity();
    if (opacity > 0) {
      float arrived = state.highlightShare(alpha);
      Optional<String> next = pictureOf(state.highlighted());
      Optional<String> former = arrived < 1 ? pictureOf(state.formerlyHighlighted()) : next;
      if (next.isEmpty() || former.isEmpty()) {
        if (backdrop == null) {
          backdrop = new Backdrop();
        }
        backdrop.describe(scene, context.reducedMotion() ? 0 : state.hops(alpha));
      }
      if (arrived < 1) {
        former.ifPresent(id -> picture(canvas, id, next.isPresent() ? 1 : 1 - arrived));
      }
      next.ifPresent(id -> picture(canvas, id, arrived));
    }
    if (opacity < 1) {
      Color night = Backdrop.NIGHT.withAlpha(1 - opacity);
      canvas.panel(-2, -2, canvas.width() + 4, canvas.height() + 4, 0, night);
    }
  }

  private Optional<String> pictureOf(String gameId) {
    return Stream.of(":picture.jpg", ":picture.png")
        .map(name -> gameId + name)
        .filter(id -> !gameId.isEmpty() && context.content().find(id).isPresent())
        .findFirst();
  }

  /** It covers what the column leaves free, and runs on under it. */
  private static void picture(Canvas canvas, String id, float opacity) {
    float left = bandWidth(canvas);
    float width = Math.max(canvas.width() - left, canvas.height() * PICTURE_ASPECT);
    float height = width / PICTURE_ASPECT;
    float x = (left + canvas.width() - width) / 2;
    canvas.panel(-2, -2, left + 4, canvas.height() + 4, 0, Backdrop.NIGHT.withAlpha(opacity));
    canvas.image(
        id, x, (canvas.height() - height) / 2, width, height, Color.WHITE.withAlpha(opacity));
  }

  private static float margin(Canvas canvas) {
    return canvas.width() >= 900 ? 48 : 16;
  }

  private static float bandWidth(Canvas canvas) {
    return Math.min(340, canvas.width() * 0.45f) + 2 * margin(canvas);
  }

  /** Returns the column's left edge. */
  float home(
      Painter painter,
      Page page,
      Optional<Page> beside,
      @Nullable Focus sideFocus,
      Optional<GameInfo> highlighted) {
    Canvas canvas = painter.canvas();
    float x = margin(canvas);
    float band = bandWidth(canvas);
    boolean roomy = canvas.height() >= 600;
    shade(canvas, band);
    float logoHeight = roomy ? 88 : 56;
    ItemList list = page.list();
    float room = canvas.height() - logoHeight - Menu.FOOTER_HEIGHT;
    float height = Math.min(painter.height(list), room - 16);
    float y = (room - height) / 2 + 4;
    logo(canvas, x, y + logoHeight * 0.4f, roomy ? 26 : 20);
    Box column = new Box(x, y + logoHeight, band - 2 * x, height);
    Focus focus = state.places().get(0).focus();
    // While the list beside it has the focus, the game's own row only keeps a faint mark.
    Theme theme = sideFocus == null ? THEME : THEME.withAccent(THEME.muted());
    new Painter(canvas, theme).list(list, column, focus);
    if (roomy) {
      highlighted.ifPresent(game -> billing(painter, game, band + 40));
      translationLabel(painter);
    }
    if (beside.isPresent()) {
      ItemList modes = beside.get().list();
      float above =
          painter.height(
              ItemList.of(
                  "", list.items().subList(0, Math.min(focus.index(), list.items().size()))));
      float wanted = Math.min(height, painter.height(modes));
      float top = Math.min(column.y() + above + (above > 0 ? 6 : 0), column.bottom() - wanted);
      float left = column.right() + 10;
      float width = 150;
      for (Item mode : modes.items()) {
        width = Math.max(width, canvas.textWidth(mode.label(), THEME.body().withBold()) + 40);
      }
      Box box =
          new Box(left, top, Math.min(width, Math.min(340, canvas.width() - left - 12)), wanted);
      canvas.shadow(left, top + 4, box.width(), wanted, 11, 16, Backdrop.NIGHT.withAlpha(0.55f));
      if (sideFocus == null) {
        painter.list(modes, box);
      } else {
        painter.list(modes, box, sideFocus);
      }
    }
    return x;
  }

  /** Darkens the left and the bottom, so that words can be read over any picture. */
  private static void shade(Canvas canvas, float band) {
    float height = canvas.height();
    Color night = Backdrop.NIGHT;
    canvas.gradient(
        -2,
        height * 0.56f,
        canvas.width() + 4,
        height * 0.44f + 2,
        0,
        night.withAlpha(0),
        night.withAlpha(0.97f));
    canvas.shadow(-900, -900, band + 900, height + 1800, 0, 260, night);
  }

  private void billing(Painter painter, GameInfo game, float left) {
    Words words = context.words().ofGame(game.id());
    Canvas canvas = painter.canvas();
    float right = canvas.width() - 48;
    float width = Math.min(720, right - left);
    TextStyle body = THEME.body().withAlign(TextStyle.Align.RIGHT);
    String tagline = words.tr(game.tagline());
    float height = Math.min(56, painter.textHeight(tagline, width, body));
    float top = canvas.height() - Menu.FOOTER_HEIGHT - 10 - height;
    TextStyle title = THEME.title().withSize(52).withAlign(TextStyle.Align.RIGHT);
    painter.line(words.tr(game.title()), right, top - 34, width, title);
    painter.paragraph(tagline, new Box(right - width, top, width, height), body);
  }

  /** Someone whose system chose the language may never see the settings' note. */
  private void translationLabel(Painter painter) {
    // Translators: if people made your translation, say so here, or leave this as it is.
    String label = context.words().tr("Model-translated");
    if (!label.equals("Model-translated")) {
      Canvas canvas = painter.canvas();
      TextStyle style = THEME.small().withSize(14).withAlign(TextStyle.Align.RIGHT);
      painter.line(label, canvas.width() - 48, canvas.height() - 28, canvas.width() / 4, style);
    }
  }

  private static void logo(Canvas canvas, float x, float y, float radius) {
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
  }
}
