package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.TOMATO;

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
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.Task;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.view.world.Memory;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What floats over things in one view, and arrows at its edge toward trouble out of sight. */
public final class Labels {
  private static final float RISE_SECONDS = 1.4f;

  private final Pen pen;
  private final View view;
  private final Run run;
  private final Box clear;
  private final Vector2f point = new Vector2f();

  /** Labels stay within {@code clear}, the part of the view that nothing else covers. */
  public Labels(Pen pen, View view, Run run, Box clear) {
    this.pen = pen;
    this.view = view;
    this.run = run;
    this.clear = clear;
  }

  /** Draws them as a person sees them, or as an onlooker does. */
  public void draw(@Nullable Person viewer, Memory memory) {
    World world = run.world();
    for (Room room : run.ship().rooms()) {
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
    for (Memory.Moment moment : memory.moments()) {
      rising(moment.event(), pen.stage().since(moment.tick()) / RISE_SECONDS);
    }
    if (viewer != null) {
      nearestFire(viewer);
      hatch(viewer);
      Marker marker = run.lessonMarker(viewer).orElse(null);
      Offer offer = viewer.offer;
      if (marker != null
          && viewer.menu == null
          && (offer == null || offer.x() != marker.x() || offer.y() != marker.y())) {
        boolean seen = track(marker.x(), 1.7f, marker.y(), CHEESE);
        if (seen) {
          Symbol.POINTER.draw(
              pen.canvas(), point.x, point.y - 26 + 5 * pen.stage().sway(1.2f, 0), 16);
        } else {
          pen.canvas().text("★", point.x, point.y, Pen.centred(20, CHEESE));
        }
      }
      if (offer != null && viewer.menu == null && viewer.task == null && !viewer.fainted) {
        offer(viewer, offer);
      }
    }
  }

  /** A ring that fills as a pizza bakes, and then empties as it nears burning. */
  static void bakeRing(Pen pen, Bake bake, float x, float y, float radius) {
    float seconds = bake.ticks * Game.TICK_SECONDS;
    float least = bake.recipe.leastSeconds();
    float greatest = bake.recipe.greatestSeconds();
    Canvas canvas = pen.canvas();
    switch (bake.stage()) {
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
      Symbol.DROP.draw(pen.canvas(), point.x - 13, point.y + 2 * pen.stage().sway(1, pot.id), 9);
    }
    if (plant.crop > 0) {
      pen.disc(point.x + 12, point.y, 9, CREAM);
      pen.canvas().text("✓", point.x + 12, point.y, Pen.centred(13, MOSS));
    }
  }

  private void prop(Prop prop) {
    Bake bake = prop.bake;
    if (prop.ruined()
        && !prop.burning()
        && prop.kind.role() != PropKind.Role.NONE
        && seen(prop.x, 1, prop.y)) {
      pen.pill("Broken", point.x, point.y, 12, CREAM, Pen.ALARM);
    }
    if (bake == null || prop.burning()) {
      return;
    }
    Bake.Stage stage = bake.stage();
    if (stage == Bake.Stage.RAW ? !seen(prop.x, 1.5f, prop.y) : !find(prop.x, 1.5f, prop.y)) {
      return;
    }
    boolean burnt = stage == Bake.Stage.BURNT;
    if (stage == Bake.Stage.RAW || track(prop.x, 1.5f, prop.y, burnt ? TOMATO : LEAF)) {
      pen.disc(point.x, point.y, 19, Pen.CARD);
    }
    pen.icon(burnt ? Catalog.BURNT_PIZZA : bake.recipeId, point.x, point.y, 27, Color.WHITE);
    bakeRing(pen, bake, point.x, point.y, 18);
    if (stage != Bake.Stage.RAW) {
      pen.pill(
          burnt ? "Burnt!" : "Ready",
          point.x,
          point.y + 24,
          11,
          burnt ? CREAM : INK,
          burnt ? Pen.ALARM : LEAF);
    }
  }

  private void room(Room room) {
    if (run.world().rooms.get(room.index()).refilling
        && seen(room.middle().x(), 0, room.middle().y())) {
      int percent = Math.round(100 * run.tankLeft() / Math.max(1, run.knob(Knob.TANK_CAPACITY)));
      pen.pill("Refilling: tank at " + percent + "%", point.x, point.y, 12, INK, ICE);
    }
  }

  private void person(Person person, boolean self) {
    float x = pen.stage().x(person);
    float z = pen.stage().z(person);
    Task task = person.task;
    if (person.fainted && !self) {
      if (track(x, 1, z, TOMATO)) {
        point.y -= 38;
      }
      pen.badge(person, point.x, point.y, 11);
      pen.pill("Help!", point.x, point.y + 22, 11, CREAM, Pen.ALARM);
    } else if (task != null && seen(x, 2.2f, z)) {
      Box bar = new Box(point.x - 30, point.y - 6, 60, 12);
      pen.fill(bar.inset(-2), 8, INK);
      pen.painter().bar(bar, task.progress(run.world().tick), LEAF);
    } else if (!self && seen(x, 2.15f, z)) {
      pen.badge(person, point.x, point.y, 8);
    }
  }

  private void breach(Breach breach) {
    if (breach.stage == Breach.Stage.INCOMING) {
      track(breach.x(), 1.3f, breach.y(), CHEESE);
      Symbol.WARNING.draw(pen.canvas(), point.x, point.y - 1, 13);
      int seconds = Math.max(0, breach.impactTick - run.world().tick) / Game.TICKS_PER_SECOND + 1;
      pen.pill("Meteor in " + seconds, point.x, point.y + 27, 13, CREAM, Pen.ALARM);
    } else if (breach.stage == Breach.Stage.OPEN && !track(breach.x(), 0.8f, breach.y(), ICE)) {
      Symbol.HOLE.draw(pen.canvas(), point.x, point.y, 12);
    }
  }

  private void nearestFire(Person viewer) {
    Body nearest = null;
    for (Body body : run.bodies()) {
      if (body.burning() && nearer(viewer, body, nearest)) {
        nearest = body;
      }
    }
    if (nearest != null && !track(nearest.x, 0.8f, nearest.y, ORANGE)) {
      Symbol.FIRE.draw(pen.canvas(), point.x, point.y, 12);
    }
  }

  /** Shows someone who holds a pizza that is on order where to take it. */
  private void hatch(Person viewer) {
    Item held = viewer.inventory.large();
    if (held == null
        || run.lesson() != null
        || run.world().orders.stream().noneMatch(order -> order.recipeId.equals(held.kindId))) {
      return;
    }
    Prop nearest = null;
    for (Prop prop : run.world().props) {
      if (prop.is(PropKind.Role.HATCH) && nearer(viewer, prop, nearest)) {
        nearest = prop;
      }
    }
    if (nearest != null && !track(nearest.x, 0.8f, nearest.y, CREAM)) {
      pen.canvas()
          .icon(
              pen.stage().meshes().figure(nearest.kind.look()),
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
    float rise = pen.stage().calm() ? 0 : age;
    if (age >= 1 || !seen(event.x(), 1.3f + rise * 1.2f, event.y())) {
      return;
    }
    float opacity = Math.min(1, 3 * (1 - age));
    switch (event.kind()) {
      case DELIVERED ->
          pen.canvas()
              .text(
                  "+" + event.points(),
                  point.x,
                  point.y,
                  Pen.centred(30, CHEESE.withAlpha(opacity)).withHalo(INK.withAlpha(opacity)));
      case HARVESTED, TOOK -> {
        if (pen.stage().meshes().catalog().items().containsKey(event.what())) {
          pen.icon(event.what(), point.x, point.y, 34, Color.WHITE.withAlpha(opacity));
        }
      }
      case PETTED -> Symbol.HEART.draw(pen.canvas(), point.x, point.y + 24, 10 * opacity);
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
      pen.pill("× " + offer.label(), point.x, y, 15, Pen.MUTED.mix(CREAM, 0.5f), Pen.CARD);
      return;
    }
    String key = pen.prompts().label(viewer.player, Action.USE);
    float width = pen.painter().promptWidth(key, offer.label()) + 20;
    float left = pen.within(point.x, width) - width / 2;
    pen.fill(new Box(left, y - 19, width, 40), 11, Pen.CARD);
    pen.painter().prompt(key, offer.label(), left + 7, y);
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
    pen.canvas()
        .polygon(
            color,
            point.x + ux * 33,
            point.y + uy * 33,
            point.x + ux * 14 - uy * 13,
            point.y + uy * 14 + ux * 13,
            point.x + ux * 14 + uy * 13,
            point.y + uy * 14 - ux * 13);
    pen.disc(point.x, point.y, 20, color);
    pen.disc(point.x, point.y, 18, INK);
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
