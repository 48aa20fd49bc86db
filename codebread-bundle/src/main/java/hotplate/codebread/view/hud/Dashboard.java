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
import hotplate.api.input.Action;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.shift.Lessons;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.world.FrameContext;
import java.util.ArrayList;
import java.util.List;

/** One player's own instruments: health, air, pockets, and a warning about their breath. */
public final class Dashboard {
  /** How much of the screen's bottom it takes. */
  public static final float HEIGHT = 74;

  private static final float CARD_HEIGHT = 60;
  private static final float HINT_GAP = 12;
  private static final float VITALS_WIDTH = 204;
  private static final float NARROW_VITALS_WIDTH = 126;

  private record Hint(Action action, String meaning) {}

  private Dashboard() {}

  /** Draws along the bottom of a part of the screen, toward the screen's nearer side. */
  public static void draw(HudPainter hud, ShiftState state, Person person, Box column) {
    Box all = column.inset(5, 0, 5, HudPainter.MARGIN);
    boolean mirrored = all.x() > hud.canvas().width() / 2;
    int pockets = Math.max(person.inventory.pockets, person.inventory.items.size());
    // In a narrow column the gauges shrink first, and then the pockets.
    float vitalsWidth =
        Math.max(NARROW_VITALS_WIDTH, Math.min(VITALS_WIDTH, all.width() - pockets * 56));
    float pitch = Math.max(16, Math.min(CARD_HEIGHT + 4, (all.width() - vitalsWidth) / pockets));
    float left = mirrored ? all.right() - vitalsWidth - pockets * pitch : all.x();
    vitals(hud, state, person, new Box(left, all.bottom() - CARD_HEIGHT, vitalsWidth, CARD_HEIGHT));
    for (int i = 0; i < pockets; i++) {
      float x = left + vitalsWidth + 4 + i * pitch;
      pocket(hud, person, i, new Box(x, all.bottom() - pitch + 4, pitch - 4, pitch - 4));
    }
    if (person.menu == null && warning(state, person).equals(Text.EMPTY)) {
      var line = new Box(all.x(), all.bottom() - CARD_HEIGHT - 26, all.width(), 22);
      hints(hud, state, person, line, mirrored);
    }
  }

  /** Says what threatens a person, if anything, at the bottom of a box. */
  public static void warn(HudPainter hud, ShiftState state, Person person, Box box) {
    Text warning = warning(state, person);
    if (!warning.equals(Text.EMPTY)) {
      float size = box.width() > 400 ? 16 : 13;
      hud.pill(
          hud.tr(warning),
          box.middleX(),
          box.bottom() - size - 2,
          size,
          CREAM,
          HudPainter.ALARM,
          box.width() - 8);
    }
  }

  private static void vitals(HudPainter hud, ShiftState state, Person person, Box box) {
    Canvas canvas = hud.canvas();
    hud.fill(box, 12, HudPainter.CARD);
    hud.outline(box, 12, 2, Palette.crew(person.seat));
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
            : oxygen < state.knob(Knob.WARN_OXYGEN) + 0.08f ? CHEESE : TEAL;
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

  private static void pocket(HudPainter hud, Person person, int index, Box slot) {
    List<Item> items = person.inventory.items;
    hud.fill(slot, 10, index < items.size() ? HULL : HudPainter.CARD.withAlpha(0.8f));
    if (index >= items.size()) {
      hud.outline(slot, 10, 1.5f, SLATE.withAlpha(0.7f));
      return;
    }
    Item item = items.get(index);
    hud.icon(item, slot.middleX(), slot.middleY(), slot.width() - 4);
    if (item.kind.waterSeconds() > 0) {
      Box bar = new Box(slot.x() + 6, slot.bottom() - 11, slot.width() - 12, 6);
      hud.painter().bar(bar, item.waterShare(), SKY);
    }
    if (index == person.inventory.selected) {
      hud.outline(slot, 10, 3, CREAM);
    }
  }

  /** The keys that would do something now, for as many as there is room. */
  private static void hints(
      HudPainter hud, ShiftState state, Person person, Box line, boolean mirrored) {
    var hints = new ArrayList<Hint>();
    Item selected = person.inventory.selectedItem();
    if (selected != null) {
      Text drop =
          line.width() > 400
              ? Text.of("Drop {0}", Nouns.object(selected.kind.name()))
              : Text.of("Drop");
      hints.add(new Hint(Actions.DROP, hud.tr(drop)));
      hints.add(new Hint(Actions.THROW, hud.tr("Throw")));
    }
    if (person.inventory.items.size() > 1) {
      hints.add(new Hint(Actions.NEXT, hud.tr("Next")));
    }
    if (state.world().crew.stream().anyMatch(Person::isComputer)
        && !Lessons.crewmatesStandBy(state)) {
      hints.add(new Hint(Actions.ORDER, hud.tr("Give orders")));
    }
    float width = 0;
    int shown = 0;
    for (Hint hint : hints) {
      float more = hud.hintWidth(person.player, hint.action(), hint.meaning()) + HINT_GAP;
      if (width + more > line.width()) {
        break;
      }
      width += more;
      shown++;
    }
    float x = mirrored ? line.right() - width + 6 : line.x() + 2;
    for (Hint hint : hints.subList(0, shown)) {
      x += hud.hint(person.player, hint.action(), hint.meaning(), x, line.middleY()) + HINT_GAP;
    }
  }

  private static Text warning(ShiftState state, Person person) {
    if (person.fainted) {
      return state.lesson() == null
          ? Text.of("Fainted: wait for help")
          : Text.of("You have fainted");
    }
    if (person.burning()) {
      return Text.of("⚠ You are on fire!");
    }
    if (person.breathlessTicks > 0 && person.air.oxygen() < state.knob(Knob.FAINT_OXYGEN)) {
      int seconds =
          (int) Math.ceil((1 - faintness(state, person)) * state.knob(Knob.FAINT_SECONDS));
      return Text.of("⚠ No air! You faint in {0}", Math.max(1, seconds));
    }
    if (person.choking) {
      return Text.of("⚠ Smoke: get to clear air");
    }
    return person.warned ? Text.of("⚠ Thin air: find a fresher room") : Text.EMPTY;
  }

  /** Closes in on a view as its people run short of air; less so if some of them are well. */
  public static void vignette(
      View view, FrameContext frame, ShiftState state, List<Person> people) {
    Color strongest = Color.BLACK.withAlpha(0);
    float sum = 0;
    for (Person person : people) {
      Color color = vignette(frame, state, person);
      strongest = color.alpha() > strongest.alpha() ? color : strongest;
      sum += color.alpha();
    }
    if (sum > 0) {
      view.vignette(strongest.withAlpha(sum / people.size()));
    }
  }

  private static Color vignette(FrameContext frame, ShiftState state, Person person) {
    if (person.fainted) {
      return SPACE.withAlpha(0.9f);
    }
    if (person.burning()) {
      return ORANGE.withAlpha(0.55f);
    }
    if (person.air.oxygen() < state.knob(Knob.FAINT_OXYGEN)) {
      float danger = faintness(state, person);
      return HudPainter.ALARM.mix(SPACE, danger).withAlpha(0.6f + 0.3f * danger);
    }
    if (person.choking) {
      return Palette.CHAR.withAlpha(0.6f);
    }
    return HudPainter.ALARM.withAlpha(person.warned ? 0.35f + 0.1f * frame.sway(0.8f, 0) : 0);
  }

  private static float faintness(ShiftState state, Person person) {
    return person.breathlessTicks / (float) Math.max(1, state.tuning().ticks(Knob.FAINT_SECONDS));
  }
}
