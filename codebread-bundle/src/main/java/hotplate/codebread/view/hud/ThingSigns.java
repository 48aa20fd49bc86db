package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.kitchen.Ticket;
import hotplate.codebread.rules.state.AirlockCycle;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.world.AnimationState;
import java.util.List;
import org.joml.Vector2f;

/** The signs on pots, dough, ovens and airlocks, and what rises from a deed. */
final class ThingSigns {
  private static final float RISE_SECONDS = 1.4f;

  private final HudPainter hud;
  private final ShiftState state;
  private final Anchor anchor;
  private final Vector2f point;

  ThingSigns(HudPainter hud, ShiftState state, Anchor anchor) {
    this.hud = hud;
    this.state = state;
    this.anchor = anchor;
    this.point = anchor.point;
  }

  void draw(AnimationState memory) {
    for (Item item : state.world().items) {
      if (item.flight == null && item.air.smoke() < state.knob(Knob.CHOKE_SMOKE)) {
        pot(item);
        food(item);
      }
    }
    for (Ticket ticket : Ticket.open(state)) {
      Item dough = ticket.dough();
      if (dough != null && dough.counter != 0 && anchor.seen(dough.x, 1.7f, dough.y)) {
        wants(hud, ticket.lacking(), point.x, point.y);
      }
    }
    for (Prop prop : state.world().props) {
      prop(prop);
      airlock(prop);
    }
    for (AnimationState.Moment moment : memory.moments()) {
      rising(moment.event(), hud.frame().since(moment.tick()) / RISE_SECONDS);
    }
  }

  /** A bubble with the items that dough, or a cook, is waiting for. */
  static void wants(HudPainter hud, List<String> items, float x, float y) {
    if (items.isEmpty()) {
      return;
    }
    var bubble = new Box(x - items.size() * 11 - 3, y - 13, items.size() * 22 + 6, 26);
    hud.canvas()
        .polygon(CREAM, x - 6, bubble.bottom(), x + 6, bubble.bottom(), x, bubble.bottom() + 8);
    hud.fill(bubble.inset(-1.5f), 14, CREAM);
    hud.fill(bubble, 13, HULL);
    for (int i = 0; i < items.size(); i++) {
      hud.icon(items.get(i), bubble.x() + 14 + i * 22, y, 22, Color.WHITE);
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
    if (plant == null || pot.ruined() || pot.burning() || !anchor.seen(pot.x, 0.1f, pot.y + 0.4f)) {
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

  /** A ring that fills as dough rises, or as something dries. */
  private void food(Item item) {
    float dried = item.vacuumTicks / (float) Math.max(1, state.tuning().ticks(Knob.DRY_SECONDS));
    float share = item.isRaw() && item.dough != null ? item.dough.risen : dried > 0 ? dried : -1;
    if (share < 0 || !anchor.seen(item.x + 0.36f, item.counter == 0 ? 0.5f : 1.2f, item.y)) {
      return;
    }
    hud.disc(point.x, point.y, 11, HudPainter.CARD);
    hud.canvas()
        .ring(
            point.x,
            point.y,
            10,
            3,
            Math.min(1, share),
            share >= 1 ? LEAF : item.isRaw() ? ORANGE : ICE);
    if (share >= 1) {
      hud.canvas().text("✓", point.x, point.y, HudPainter.centred(12, LEAF));
    } else if (item.isRaw()) {
      hud.canvas()
          .polygon(
              CREAM,
              point.x,
              point.y - 5,
              point.x + 4.5f,
              point.y + 3,
              point.x - 4.5f,
              point.y + 3);
    }
  }

  private void airlock(Prop airlock) {
    AirlockCycle cycle = airlock.cycle;
    if (cycle != null && !cycle.open && anchor.seen(airlock.x, 1.6f, airlock.y)) {
      int seconds = cycle.ticksLeft / Game.TICKS_PER_SECOND + 1;
      hud.pill(hud.tr("⚠ Opens in {0}", seconds), point.x, point.y, 15, CREAM, HudPainter.ALARM);
    }
  }

  private void prop(Prop prop) {
    Bake bake = prop.bake;
    if (prop.ruined()
        && !prop.burning()
        && prop.kind.role() != PropKind.Role.NONE
        && anchor.seen(prop.x, 1, prop.y)) {
      hud.pill(hud.tr("Broken"), point.x, point.y, 12, CREAM, HudPainter.ALARM);
    }
    if (bake == null || prop.burning()) {
      return;
    }
    Bake.Doneness doneness = bake.doneness();
    if (doneness == Bake.Doneness.RAW
        ? !anchor.seen(prop.x, 1.5f, prop.y)
        : !anchor.find(prop.x, 1.5f, prop.y)) {
      return;
    }
    boolean burnt = doneness == Bake.Doneness.BURNT;
    if (doneness == Bake.Doneness.RAW
        || anchor.track(prop.x, 1.5f, prop.y, burnt ? TOMATO : LEAF)) {
      hud.disc(point.x, point.y, 19, HudPainter.CARD);
    }
    hud.icon(burnt ? Catalog.BURNT_PIZZA : bake.recipeId, point.x, point.y, 27, Color.WHITE);
    bakeRing(hud, bake, point.x, point.y, 18);
    if (doneness != Bake.Doneness.RAW) {
      hud.pill(
          burnt ? hud.tr("Burnt!") : hud.tr("Ready"),
          point.x,
          point.y + 24,
          11,
          burnt ? CREAM : INK,
          burnt ? HudPainter.ALARM : LEAF);
    } else if (AirNeeds.oven(state, prop.air).slow()) {
      hud.pill(hud.tr("Slow: needs oxygen"), point.x, point.y + 26, 11, INK, CHEESE);
    }
  }

  private void rising(Event event, float age) {
    float rise = hud.frame().calm() ? 0 : age;
    if (age >= 1 || !anchor.seen(event.x(), 1.3f + rise * 1.2f, event.y())) {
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
}
