package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.STEEL;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Furniture;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.view.hud.HudPainter;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Moving the furniture: the ship from above, with a cursor on its tiles. */
public final class FurnitureScreen {
  private static final float PITCH_DEGREES = 66;
  private static final float FIELD_DEGREES = 24;

  /** The share of the screen's height that the heading and the prompts leave. */
  private static final float FREE_SHARE = 0.8f;

  private FurnitureScreen() {}

  /** Shows every tile of the floor, as large as it fits. */
  public static Camera camera(Deck deck, float aspect) {
    float metresHigh =
        Math.max((deck.rows() - 1) * 0.95f / FREE_SHARE, (deck.columns() + 2) / aspect);
    float distance = metresHigh / 2 / (float) Math.tan(Math.toRadians(FIELD_DEGREES / 2));
    return Camera.orbit(
        new Vector3f(deck.columns() / 2f, 0, deck.rows() / 2f - 1.3f),
        distance,
        0,
        PITCH_DEGREES,
        FIELD_DEGREES);
  }

  static void draw(Page page, View view) {
    HudPainter hud = page.hud();
    ShiftState shift = page.shift();
    Spot cursor = Furniture.tile(shift, page.model().cursor());
    Body lifted = shift.body(page.state().lifted);
    Body under = Furniture.at(shift, cursor);
    Text refusal = lifted == null ? Text.EMPTY : Furniture.refusal(shift, lifted, cursor);
    boolean refused = !refusal.equals(Text.EMPTY);
    tiles(view, shift, lifted != null);
    HudPainter aboard = new HudPainter(view.canvas(), hud.frame(), hud.prompts());
    roomNames(aboard, view, shift);
    if (lifted != null) {
      mark(view, Furniture.spotOf(lifted), STEEL);
      carried(page, view, lifted, cursor);
    }
    mark(view, cursor, refused ? HudPainter.DANGER : lifted != null ? LEAF : CHEESE);
    Body named = lifted != null ? lifted : under;
    var at = new Vector2f();
    if (named != null && view.project(cursor.x(), 0, cursor.y() + 0.5f, at)) {
      String text = refused ? hud.tr(refusal) : hud.tr(named.name());
      aboard.pill(text, at.x, at.y + 20, 15, CREAM, refused ? HudPainter.ALARM : HudPainter.CARD);
    }
    Upgrade bought = page.state().unpacking ? last(page.voyage().upgrades()) : null;
    Canvas canvas = page.canvas();
    canvas.gradient(0, 0, canvas.width(), page.box().y() + 64, 0, SPACE, SPACE.withAlpha(0.75f));
    hud.fill(Box.of(canvas).inset(0, page.box().bottom() - 34, 0, 0), 0, SPACE.withAlpha(0.8f));
    page.heading(
        bought != null
            ? hud.tr("{0}: where shall it stand?", Text.of(bought.name()))
            : hud.tr("Move the furniture"),
        bought != null
            ? page.words(bought.brief())
            : hud.tr(
                "It is free. Short ways save time, but ovens want fresh air and crops want stale."));
    page.prompts(
        lifted == null ? hud.tr("Lift") : hud.tr("Put down"),
        lifted == null ? hud.tr("Done") : hud.tr("Leave it where it was"));
  }

  private static @Nullable Upgrade last(List<Upgrade> upgrades) {
    return upgrades.isEmpty() ? null : upgrades.get(upgrades.size() - 1);
  }

  /** Names each floor tile for the mouse, and with {@code dots} shows the free ones. */
  private static void tiles(View view, ShiftState shift, boolean dots) {
    var from = new Vector2f();
    var to = new Vector2f();
    for (Room room : shift.ship().rooms()) {
      for (Spot spot : room.tiles()) {
        if (view.project(spot.column(), 0, spot.row(), from)
            && view.project(spot.column() + 1, 0, spot.row() + 1, to)) {
          view.canvas()
              .hitArea(
                  Row.hitArea(Furniture.index(shift, spot)),
                  from.x,
                  from.y,
                  to.x - from.x,
                  to.y - from.y);
          if (dots && !shift.ship().deck().blocked(spot.column(), spot.row())) {
            new Pen(view.canvas(), (from.x + to.x) / 2, (from.y + to.y) / 2, 1.8f)
                .disc(0, 0, 1, INK.withAlpha(0.45f));
          }
        }
      }
    }
  }

  private static void roomNames(HudPainter hud, View view, ShiftState shift) {
    var at = new Vector2f();
    for (Room room : shift.ship().rooms()) {
      if (view.project(room.middle().x(), 0, room.middle().y(), at)) {
        hud.canvas()
            .text(hud.tr(room.name()), at.x, at.y, HudPainter.centred(13, CREAM).withHalo(INK));
      }
    }
  }

  /** What is lifted hovers over the cursor. */
  private static void carried(Page page, View view, Body lifted, Spot cursor) {
    var at = new Vector2f();
    if (!view.project(cursor.x(), 0, cursor.y() - 0.5f, at)) {
      return;
    }
    float y = at.y - 56 + 2 * (float) Math.sin(page.seconds() * 4);
    new Pen(view.canvas(), at.x, y + 26, 28).disc(0, 0, 1, HudPainter.CARD);
    Look look =
        lifted instanceof Prop prop
            ? prop.kind.look()
            : lifted instanceof Item item ? item.kind.look() : Look.MISSING;
    if (look.model().isEmpty()) {
      view.canvas().icon(page.hud().frame().meshes().figure(look), at.x - 26, y, 52, Color.WHITE);
    } else {
      view.canvas().icon(look.model(), at.x - 26, y, 52, Color.WHITE);
    }
  }

  private static void mark(View view, Spot spot, Color color) {
    var corners = new ArrayList<Vector2f>();
    for (int i = 0; i < 4; i++) {
      var corner = new Vector2f();
      view.project(
          spot.column() + (i == 1 || i == 2 ? 1 : 0), 0, spot.row() + (i < 2 ? 0 : 1), corner);
      corners.add(corner);
    }
    for (Color stroke : List.of(INK, color)) {
      for (int i = 0; i < 4; i++) {
        Vector2f from = corners.get(i);
        Vector2f to = corners.get((i + 1) % 4);
        view.canvas().line(from.x, from.y, to.x, to.y, stroke.equals(INK) ? 6.5f : 3.5f, stroke);
      }
    }
  }
}
