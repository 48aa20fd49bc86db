package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.TEAL;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.state.Inventory;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;

/** One player's own instruments: health, air, pockets, and a warning about their breath. */
public final class Dashboard {
  /** How much of a view's bottom it takes. */
  public static final float HEIGHT = 74;

  private static final float CARD_HEIGHT = 60;
  private static final float VITALS_WIDTH = 204;
  private static final float NARROW_VITALS_WIDTH = 126;

  private Dashboard() {}

  /**
   * Draws along the bottom of a view.
   *
   * @param room the part of the view that the map leaves free
   * @param mirrored whether the gauges stand on the right
   */
  public static void draw(
      HudPainter hud, View view, ShiftState state, Person person, Box room, boolean mirrored) {
    Box all = room.inset(HudPainter.MARGIN);
    // In a narrow view the gauges shrink first, and then the pockets.
    float vitalsWidth = Math.max(NARROW_VITALS_WIDTH, Math.min(VITALS_WIDTH, all.width() - 250));
    float pitch =
        Math.min(all.width() > 800 ? 60 : 50, (all.width() - vitalsWidth) / Inventory.SLOTS);
    float slot = Math.max(16, pitch - 4);
    float pocketsWidth = Inventory.SLOTS * (slot + 4) - 4;
    float inward =
        Math.max(vitalsWidth + 6, (hud.canvas().width() - pocketsWidth) / 2 - HudPainter.MARGIN);
    float vitalsX = mirrored ? all.right() - vitalsWidth : all.x();
    float pocketsX = mirrored ? all.right() - inward - pocketsWidth : all.x() + inward;
    vitals(
        hud, state, person, new Box(vitalsX, all.bottom() - CARD_HEIGHT, vitalsWidth, CARD_HEIGHT));
    pockets(hud, person, new Box(pocketsX, all.bottom() - slot, pocketsWidth, slot), mirrored);
    warn(hud, view, state, person, all.height() > 400 ? all.bottom() - 110 : all.y() + 44);
  }

  private static void vitals(HudPainter hud, ShiftState state, Person person, Box box) {
    Canvas canvas = hud.canvas();
    hud.fill(box, 12, HudPainter.CARD);
    hud.badge(person, box.x() + 17, box.y() + 15, 9);
    int room = state.roomOf(person);
    String where =
        room == Deck.NONE ? person.name() : hud.tr(state.ship().rooms().get(room).name());
    if (box.width() > 170) {
      hud.painter()
          .line(where, box.x() + 33, box.y() + 15, box.width() - 116, HudPainter.bold(14, CREAM));
    }
    Symbol.HEART.draw(canvas, box.right() - 74, box.y() + 15, 7);
    hud.painter().bar(new Box(box.right() - 62, box.y() + 11, 52, 8), person.healthShare(), TOMATO);

    float oxygen = person.air.oxygen();
    Color color =
        person.warned
            ? HudPainter.DANGER
            : oxygen < state.knob(Knob.WARN_OXYGEN) + 0.12f ? CHEESE : TEAL;
    Box bar = new Box(box.x() + 33, box.y() + 35, box.width() - 88, 14);
    canvas.text("O₂", box.x() + 9, bar.middleY(), HudPainter.bold(14, CREAM));
    hud.painter().bar(bar, oxygen, color);
    for (Knob limit : List.of(Knob.FAINT_OXYGEN, Knob.WARN_OXYGEN)) {
      float x = bar.x() + bar.width() * Math.min(1, state.knob(limit));
      canvas.line(x, bar.y(), x, bar.bottom(), 2, INK);
    }
    canvas.text(
        Math.round(oxygen * 100) + "%",
        box.right() - 9,
        bar.middleY(),
        HudPainter.right(15, color));
  }

  private static void pockets(HudPainter hud, Person person, Box box, boolean mirrored) {
    List<Item> items = person.inventory.items;
    float side = box.height();
    for (int i = 0; i < Inventory.SLOTS; i++) {
      Box slot = new Box(box.x() + i * (side + 4), box.y(), side, side);
      hud.fill(slot, 10, i < items.size() ? HULL : HudPainter.CARD.withAlpha(0.8f));
      if (i >= items.size()) {
        hud.outline(slot, 10, 1.5f, SLATE.withAlpha(0.7f));
        continue;
      }
      Item item = items.get(i);
      hud.icon(item.kindId, slot.middleX(), slot.middleY(), side - 4, Color.WHITE);
      if (item.kind.waterSeconds() > 0) {
        hud.painter()
            .bar(new Box(slot.x() + 6, slot.bottom() - 11, side - 12, 6), item.waterShare(), SKY);
      }
      if (i == person.inventory.selected) {
        hud.outline(slot, 10, 3, CREAM);
      }
    }
    Item selected = person.inventory.selectedItem();
    if (selected != null && person.menu == null) {
      float y = box.y() - 14;
      String drop = hud.tr("Drop {0}", Nouns.object(selected.name()));
      float dropWidth = hud.hintWidth(person.player, Actions.DROP, drop) + 12;
      float bothWidth = dropWidth + hud.hintWidth(person.player, Actions.NEXT, hud.tr("Next")) + 8;
      boolean both = items.size() > 1 && bothWidth < box.width() + 50;
      // Hints that are wider than the pockets grow away from the gauges.
      float x =
          box.x() + 2 - (mirrored ? Math.max(0, (both ? bothWidth : dropWidth) - box.width()) : 0);
      hud.hint(person.player, Actions.DROP, drop, x, y);
      if (both) {
        hud.hint(person.player, Actions.NEXT, hud.tr("Next"), x + dropWidth, y);
      }
    }
  }

  private static void warn(HudPainter hud, View view, ShiftState state, Person person, float y) {
    String warning;
    float danger =
        person.breathlessTicks / (float) Math.max(1, state.tuning().ticks(Knob.FAINT_SECONDS));
    if (person.fainted) {
      view.vignette(SPACE.withAlpha(0.9f));
      warning = hud.tr("You have fainted. A crewmate can revive you");
    } else if (person.burning()) {
      view.vignette(ORANGE.withAlpha(0.55f));
      warning = hud.tr("⚠ You are on fire!");
    } else if (person.air.oxygen() < state.knob(Knob.FAINT_OXYGEN)) {
      view.vignette(HudPainter.ALARM.mix(SPACE, danger).withAlpha(0.6f + 0.3f * danger));
      int seconds = (int) Math.ceil((1 - danger) * state.knob(Knob.FAINT_SECONDS));
      warning = hud.tr("⚠ No air! Get out: you faint in {0}", Math.max(1, seconds));
    } else if (person.warned) {
      view.vignette(HudPainter.ALARM.withAlpha(0.35f + 0.1f * hud.frame().sway(0.8f, 0)));
      warning = hud.tr("⚠ Thin air: get to a fresher room");
    } else {
      return;
    }
    hud.pill(warning, hud.canvas().width() / 2, y, 16, CREAM, HudPainter.ALARM);
  }
}
