package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.crew;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Marker;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Task;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.view.world.AnimationState;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What floats over things in one view, and arrows at its edge toward trouble out of sight. */
public final class Labels {
  private static final float RISE_SECONDS = 1.4f;

  private final HudPainter hud;
  private final View view;
  private final ShiftState state;
  private final Box clear;
  private final Vector2f point = new Vector2f();

  /** Labels stay within {@code clear}, the part of the view that nothing else covers. */
  public Labels(HudPainter hud, View view, ShiftState state, Box clear) {
    this.hud = hud;
    this.view = view;
    this.state = state;
    this.clear = clear;
  }

  /** Draws them as a person sees them, or as an onlooker does. */
  public void draw(@Nullable Person viewer, AnimationState memory) {
    World world = state.world();
    for (Room room : state.ship().rooms()) {
      room(room);
    }
    for (Item item : world.items) {
      pot(item);
    }
    for (Prop prop : world.props) {
      prop(prop);
    }
    for (Person person : world.crew) {
      person(person, person == viewer);
    }
    for (Breach breach : world.breaches) {
      breach(breach);
    }
    for (AnimationState.Moment moment : memory.moments()) {
      rising(moment.event(), hud.frame().since(moment.tick()) / RISE_SECONDS);
    }
    for (AnimationState.Moment marker : memory.markers(hud.frame(), state)) {
      overHere(marker.event());
    }
    if (viewer != null) {
      nearestFire(viewer);
      hatch(viewer);
      Marker marker = state.lessonMarker(viewer).orElse(null);
      Offer offer = viewer.offer;
      if (marker != null
          && viewer.menu == null
          && (offer == null || offer.x() != marker.x() || offer.y() != marker.y())) {
        boolean seen = track(marker.x(), 1.7f, marker.y(), CHEESE);
        if (seen) {
          Symbol.POINTER.draw(
              hud.canvas(), point.x, point.y - 26 + 5 * hud.frame().sway(1.2f, 0), 16);
        } else {
          hud.canvas().text("★", point.x, point.y, HudPainter.centred(20, CHEESE));
        }
      }
      if (offer != null && viewer.menu == null && viewer.task == null && !viewer.fainted) {
        offer(viewer, offer);
      }
    }
  }

  /** A ring that fills as a pizza bakes, and then empties as it nears burning. */
  static void bakeRing(HudPainter hud, Bake bake, float x, float y, float radius) {
    float seconds = bake.ticks * Game.TICK_SECONDS;
    float least = bake.recipe.leastSeconds();
    float greatest = bake.recipe.greatestSeconds();
    Canvas canvas = hud.canvas();
    switch (bake.doneness()) {
      case RAW -> canvas.ring(x, y, radius, radius * 0.25f, seconds / least, CHEESE);
      case BAKED ->
          canvas.ring(
              x,
              y,
              radius,
              radius * 0.25f,
              (greatest - seconds) / Math.max(0.01f, greatest - least),
              LEAF);
      case BURNT -> canvas.ring(x, y, radius, radius * 0.25f, 1, TOMATO);
    }
  }

  private void pot(Item pot) {
    Plant plant = pot.plant;
    if (plant == null || pot.ruined() || pot.burning() || !seen(pot.x, 0.1f, pot.y + 0.4f)) {
      return;
    }
    if (pot.waterSeconds <= 0) {
      Symbol.DROP.draw(hud.canvas(), point.x - 13, point.y + 2 * hud.frame().sway(1, pot.id), 9);
    }
    if (plant.crop > 0) {
      hud.disc(point.x + 12, point.y, 9, CREAM);
      hud.canvas().text("✓", point.x + 12, point.y, HudPainter.centred(13, MOSS));
    }
  }

  private void prop(Prop prop) {
    Bake bake = prop.bake;
    if (prop.ruined()
        && !prop.burning()
        && prop.kind.role() != PropKind.Role.NONE
        && seen(prop.x, 1, prop.y)) {
      hud.pill(hud.tr("Broken"), point.x, point.y, 12, CREAM, HudPainter.ALARM);
    }
    if (bake == null || prop.burning()) {
      return;
    }
    Bake.Doneness frame = bake.doneness();
    if (frame == Bake.Doneness.RAW ? !seen(prop.x, 1.5f, prop.y) : !find(prop.x, 1.5f, prop.y)) {
      return;
    }
    boolean burnt = frame == Bake.Doneness.BURNT;
    if (frame == Bake.Doneness.RAW || track(prop.x, 1.5f, prop.y, burnt ? TOMATO : LEAF)) {
      hud.disc(point.x, point.y, 19, HudPainter.CARD);
    }
    hud.icon(burnt ? Catalog.BURNT_PIZZA : bake.recipeId, point.x, point.y, 27, Color.WHITE);
    bakeRing(hud, bake, point.x, point.y, 18);
    if (frame != Bake.Doneness.RAW) {
      hud.pill(
          burnt ? hud.tr("Burnt!") : hud.tr("Ready"),
          point.x,
          point.y + 24,
          11,
          burnt ? CREAM : INK,
          burnt ? HudPainter.ALARM : LEAF);
    }
  }

  private void room(Room room) {
    if (state.world().rooms.get(room.index()).refilling
        && seen(room.middle().x(), 0, room.middle().y())) {
      int percent =
          Math.round(100 * state.tankLeft() / Math.max(1, state.knob(Knob.TANK_CAPACITY)));
      hud.pill(hud.tr("Refilling: tank at {0}%", percent), point.x, point.y, 12, INK, ICE);
    }
  }

  private void person(Person person, boolean self) {
    float x = hud.frame().x(person);
    float z = hud.frame().z(person);
    Task task = person.task;
    if (person.fainted && !self) {
      if (track(x, 1, z, TOMATO)) {
        point.y -= 38;
      }
      hud.badge(person, point.x, point.y, 11);
      hud.pill(hud.tr("Help!"), point.x, point.y + 22, 11, CREAM, HudPainter.ALARM);
    } else if (task != null && seen(x, 2.2f, z)) {
      Box bar = new Box(point.x - 30, point.y - 6, 60, 12);
      hud.fill(bar.inset(-2), 8, INK);
      hud.painter().bar(bar, task.progress(state.world().tick), LEAF);
    } else if (!self && seen(x, 2.15f, z)) {
      hud.badge(person, point.x, point.y, 8);
    }
  }

  /** A pin with the caller's number, over the place or at the edge toward it. */
  private void overHere(Event event) {
    Person caller = state.world().crew.get(event.seat());
    Color color = crew(caller.seat);
    if (track(event.x(), 1.9f, event.y(), color)) {
      float tip = point.y - 12 + 4 * hud.frame().sway(2, 0);
      point.y = tip - 30;
      hud.canvas()
          .polygon(INK, point.x - 17, point.y + 8, point.x + 17, point.y + 8, point.x, tip + 4);
      hud.disc(point.x, point.y, 19, INK);
      hud.canvas()
          .polygon(CREAM, point.x - 14, point.y + 8, point.x + 14, point.y + 8, point.x, tip);
    }
    hud.badge(caller, point.x, point.y, 14);
    // The words keep clear of the arrow, which points away from the middle.
    float side = point.y < clear.y() + 60 ? 1 : -1;
    hud.pill(hud.tr("Over here!"), point.x, point.y + side * 33, 13, INK, color);
  }

  private void breach(Breach breach) {
    if (breach.stage == Breach.Phase.INCOMING) {
      track(breach.x(), 1.3f, breach.y(), CHEESE);
      Symbol.WARNING.draw(hud.canvas(), point.x, point.y - 1, 13);
      int seconds = Math.max(0, breach.impactTick - state.world().tick) / Game.TICKS_PER_SECOND + 1;
      hud.pill(
          hud.tr("Meteor in {0}", seconds), point.x, point.y + 27, 13, CREAM, HudPainter.ALARM);
    } else if (breach.stage == Breach.Phase.OPEN && !track(breach.x(), 0.8f, breach.y(), ICE)) {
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
    if (nearest != null && !track(nearest.x, 0.8f, nearest.y, ORANGE)) {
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
    if (nearest != null && !track(nearest.x, 0.8f, nearest.y, CREAM)) {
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

  private void rising(Event event, float age) {
    float rise = hud.frame().calm() ? 0 : age;
    if (age >= 1 || !seen(event.x(), 1.3f + rise * 1.2f, event.y())) {
      return;
    }
    float opacity = Math.min(1, 3 * (1 - age));
    switch (event.kind()) {
      case DELIVERED ->
          hud.canvas()
              .text(
                  "+" + event.points(),
                  point.x,
                  point.y,
                  HudPainter.centred(30, CHEESE.withAlpha(opacity))
                      .withHalo(INK.withAlpha(opacity)));
      case HARVESTED, TOOK -> {
        if (hud.frame().meshes().catalog().items().containsKey(event.what())) {
          hud.icon(event.what(), point.x, point.y, 34, Color.WHITE.withAlpha(opacity));
        }
      }
      case PETTED -> Symbol.HEART.draw(hud.canvas(), point.x, point.y + 24, 10 * opacity);
      default -> {}
    }
  }

  /** The label stands on the far side of its target, so that it hides neither it nor the person. */
  private void offer(Person viewer, Offer offer) {
    boolean below = viewer.y < offer.y() - 0.4f;
    if (!find(offer.x(), below ? 0 : 2.3f, offer.y() + (below ? 0.6f : 0))) {
      return;
    }
    float y = Math.max(clear.y() + 20, Math.min(clear.bottom() - 20, point.y + (below ? 26 : -12)));
    if (!offer.possible()) {
      hud.pill(
          "× " + hud.tr(offer.label()),
          point.x,
          y,
          15,
          HudPainter.MUTED.mix(CREAM, 0.5f),
          HudPainter.CARD);
      return;
    }
    String key = hud.prompts().label(viewer.player, Action.USE);
    float width = hud.painter().promptWidth(key, hud.tr(offer.label())) + 20;
    float left = hud.within(point.x, width) - width / 2;
    hud.fill(new Box(left, y - 19, width, 40), 11, HudPainter.CARD);
    hud.painter().prompt(key, hud.tr(offer.label()), left + 7, y);
  }

  /**
   * Finds a place; if it is out of sight, moves the point to the edge and draws an arrow there.
   *
   * @return whether it is in sight
   */
  private boolean track(float x, float y, float z, Color color) {
    if (seen(x, y, z)) {
      return true;
    }
    if (!find(x, y, z)) {
      point.set(clear.middleX(), clear.bottom() + clear.height());
    }
    Box edge = clear.inset(36);
    float dx = point.x - edge.middleX();
    float dy = point.y - edge.middleY();
    float share = Math.min(edge.width() / 2 / Math.abs(dx), edge.height() / 2 / Math.abs(dy));
    float length = (float) Math.hypot(dx, dy);
    if (!(length > 0 && Float.isFinite(share))) {
      return true;
    }
    point.set(edge.middleX() + dx * share, edge.middleY() + dy * share);
    float ux = dx / length;
    float uy = dy / length;
    hud.canvas()
        .polygon(
            color,
            point.x + ux * 33,
            point.y + uy * 33,
            point.x + ux * 14 - uy * 13,
            point.y + uy * 14 + ux * 13,
            point.x + ux * 14 + uy * 13,
            point.y + uy * 14 - ux * 13);
    hud.disc(point.x, point.y, 20, color);
    hud.disc(point.x, point.y, 18, INK);
    return false;
  }

  private boolean seen(float x, float y, float z) {
    return find(x, y, z)
        && point.x > clear.x()
        && point.x < clear.right()
        && point.y > clear.y()
        && point.y < clear.bottom();
  }

  private boolean find(float x, float y, float z) {
    return view.project(x, y, z, point);
  }
}
