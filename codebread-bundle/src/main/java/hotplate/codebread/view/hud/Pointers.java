package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.ORANGE;

import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Marker;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Marks trouble and goals, with arrows at a view's edge toward those out of sight. */
final class Pointers {
  private final HudPainter hud;
  private final ShiftState state;
  private final Anchor anchor;
  private final Vector2f point;

  Pointers(HudPainter hud, ShiftState state, Anchor anchor) {
    this.hud = hud;
    this.state = state;
    this.anchor = anchor;
    this.point = anchor.point;
  }

  void draw(List<Person> viewers) {
    for (Breach breach : state.world().breaches) {
      breach(breach);
    }
    for (Person viewer : viewers) {
      hatch(viewer);
    }
    if (!viewers.isEmpty()) {
      nearestFire(viewers.get(0));
      state.lessonMarker(viewers.get(0)).ifPresent(marker -> lesson(marker, viewers));
    }
  }

  private void lesson(Marker marker, List<Person> viewers) {
    for (Person viewer : viewers) {
      Offer offer = viewer.offer;
      if (viewer.menu != null
          || viewer.task != null
          || (offer != null && offer.x() == marker.x() && offer.y() == marker.y())) {
        return;
      }
    }
    // It keeps above the ring of a busy oven, and above a head.
    boolean tall =
        state.bodies().stream()
            .anyMatch(
                body ->
                    (body instanceof Person || (body instanceof Prop oven && oven.bake != null))
                        && body.x == marker.x()
                        && body.y == marker.y());
    if (anchor.track(marker.x(), tall ? 2.2f : 1.3f, marker.y(), CHEESE)) {
      Symbol.POINTER.draw(hud.canvas(), point.x, point.y - 20 + 5 * hud.frame().sway(1.2f, 0), 16);
    } else {
      hud.canvas().text("★", point.x, point.y, HudPainter.centred(20, CHEESE));
    }
  }

  private void breach(Breach breach) {
    if (breach.stage == Breach.Phase.INCOMING) {
      anchor.track(breach.x(), 1.3f, breach.y(), CHEESE);
      Symbol.WARNING.draw(hud.canvas(), point.x, point.y - 1, 13);
      int seconds = Math.max(0, breach.impactTick - state.world().tick) / Game.TICKS_PER_SECOND + 1;
      hud.pill(
          hud.tr("Meteor in {0}", seconds), point.x, point.y + 27, 13, CREAM, HudPainter.ALARM);
    } else if (breach.stage == Breach.Phase.OPEN
        && !anchor.track(breach.x(), 0.8f, breach.y(), ICE)) {
      Symbol.HOLE.draw(hud.canvas(), point.x, point.y, 12);
    }
  }

  private void nearestFire(Person viewer) {
    Body nearest = null;
    for (Body body : state.bodies()) {
      if (body.burning() && nearer(viewer, body, nearest)) {
        nearest = body;
      }
    }
    if (nearest != null && !anchor.track(nearest.x, 0.8f, nearest.y, ORANGE)) {
      Symbol.FIRE.draw(hud.canvas(), point.x, point.y, 12);
    }
  }

  /** Shows someone who holds a pizza that is on order where to take it. */
  private void hatch(Person viewer) {
    Item held = viewer.inventory.large();
    if (held == null
        || state.lesson() != null
        || state.world().orders.stream().noneMatch(order -> order.recipeId.equals(held.kindId))) {
      return;
    }
    Prop nearest = null;
    for (Prop prop : state.world().props) {
      if (prop.is(PropKind.Role.HATCH) && nearer(viewer, prop, nearest)) {
        nearest = prop;
      }
    }
    if (nearest != null && !anchor.track(nearest.x, 0.8f, nearest.y, CREAM)) {
      hud.canvas()
          .icon(
              hud.frame().meshes().figure(nearest.kind.look()),
              point.x - 16,
              point.y - 16,
              32,
              Color.WHITE);
    }
  }

  private static boolean nearer(Person viewer, Body body, @Nullable Body rival) {
    return rival == null || viewer.distanceTo(body.x, body.y) < viewer.distanceTo(rival.x, rival.y);
  }
}
