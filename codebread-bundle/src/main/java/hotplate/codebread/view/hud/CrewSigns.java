package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.crew;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.kitchen.Ticket;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Task;
import hotplate.codebread.view.world.AnimationState;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** The signs over the crew, and each player's prompt. */
final class CrewSigns {
  private static final float DUTY_SECONDS = 3;

  private final HudPainter hud;
  private final ShiftState state;
  private final Anchor anchor;
  private final Vector2f point;

  CrewSigns(HudPainter hud, ShiftState state, Anchor anchor) {
    this.hud = hud;
    this.state = state;
    this.anchor = anchor;
    this.point = anchor.point;
  }

  void draw(List<Person> viewers, AnimationState memory) {
    for (Person person : state.world().crew) {
      person(person, viewers.equals(List.of(person)), memory);
    }
    for (AnimationState.Moment marker : memory.markers(hud.frame(), state)) {
      overHere(marker.event());
    }
  }

  /** What each viewer's key would do. Where prompts would overlap, the later one gives way. */
  void offers(List<Person> viewers) {
    var taken = new ArrayList<Box>();
    for (Person viewer : viewers) {
      Offer offer = viewer.offer;
      // Nobody sets a door that they are being blown through.
      if (offer != null
          && state.door(offer.target()) != null
          && viewer.air.density() * Math.hypot(viewer.air.windX(), viewer.air.windY()) > 1) {
        continue;
      }
      if (offer != null && viewer.menu == null && viewer.task == null && !viewer.fainted) {
        offer(viewer, offer, viewers.size() > 1, taken);
      }
    }
  }

  private void person(Person person, boolean alone, AnimationState memory) {
    float x = hud.frame().x(person);
    float z = hud.frame().z(person);
    Task task = person.task;
    if (person.fainted && !alone) {
      if (anchor.track(x, 1, z, TOMATO)) {
        point.y -= 38;
      }
      hud.badge(person, point.x, point.y, 11);
      hud.pill(hud.tr("Help!"), point.x, point.y + 22, 11, CREAM, HudPainter.ALARM);
    } else if (!anchor.seen(x, 2.15f, z) || person.fainted) {
      return;
    } else if (person.breathlessTicks > 0) {
      float left = 1 - person.breathlessTicks / (float) state.tuning().ticks(Knob.FAINT_SECONDS);
      hud.disc(point.x, point.y - 4, 16, HudPainter.ALARM);
      hud.canvas().ring(point.x, point.y - 4, 16, 3.5f, Math.max(0, left), CREAM);
      hud.canvas().text("O₂", point.x, point.y - 4, HudPainter.centred(12, CREAM));
    } else if (task != null && anchor.find(x, 0, z + 0.75f)) {
      // At their feet, where it hides none of the work.
      Box bar = new Box(point.x - 30, point.y - 6, 60, 12);
      hud.fill(bar.inset(-2), 8, INK);
      hud.painter().bar(bar, task.progress(state.world().tick), LEAF);
    } else if (memory.since(hud.frame(), Event.Kind.DUTY_SET, person.id) < DUTY_SECONDS) {
      hud.pill(hud.tr(person.duty.label()), point.x, point.y, 13, INK, crew(person.seat));
    } else if (!alone) {
      if (person.isComputer() && person.duty != Duty.ANY) {
        hud.disc(point.x + 19, point.y, 12, HudPainter.CARD);
        duty(hud, person.duty, point.x + 19, point.y, 21);
      }
      hud.badge(person, point.x, point.y, 8);
      Errand errand = person.errand;
      if (person.duty == Duty.KITCHEN && errand != null && errand.purpose == Errand.Purpose.REST) {
        Ticket.open(state).stream()
            .findFirst()
            .ifPresent(
                ticket ->
                    ThingSigns.wants(
                        hud, person.inventory.lacking(ticket.lacking()), point.x, point.y - 32));
      }
    }
  }

  /** The picture of a crewmate's orders. */
  static void duty(HudPainter hud, Duty duty, float x, float y, float size) {
    switch (duty) {
      case GARDEN -> hud.icon(Catalog.WHEAT, x, y, size, Color.WHITE);
      case KITCHEN -> hud.icon(Catalog.DOUGH, x, y, size, Color.WHITE);
      case AIR -> hud.canvas().text("O₂", x, y, HudPainter.centred(size * 0.55f, ICE));
      case FOLLOW -> Symbol.HEART.draw(hud.canvas(), x, y, size * 0.28f);
      case ANY -> hud.canvas().text("★", x, y, HudPainter.centred(size * 0.7f, CHEESE));
    }
  }

  /** A pin with the caller's number, over the place or at the edge toward it. */
  private void overHere(Event event) {
    Person caller = state.world().crew.get(event.seat());
    Color color = crew(caller.seat);
    if (anchor.track(event.x(), 1.9f, event.y(), color)) {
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
    float side = point.y < anchor.clear.y() + 60 ? 1 : -1;
    hud.pill(hud.tr("Over here!"), point.x, point.y + side * 33, 13, INK, color);
  }

  /** The label stands on the far side of its target, so that it hides neither it nor the person. */
  private void offer(Person viewer, Offer offer, boolean shared, List<Box> taken) {
    boolean below = viewer.y < offer.y() - 0.4f;
    if (!anchor.find(offer.x(), below ? 0 : 2.6f, offer.y() + (below ? 0.6f : 0))) {
      return;
    }
    String key = hud.prompts().label(viewer.player, Action.USE);
    String label = hud.tr(offer.label());
    String note = hud.tr(AirNeeds.note(state, state.body(offer.target())));
    TextStyle noteStyle = HudPainter.centred(12.5f, ICE);
    TextStyle refusalStyle = HudPainter.centred(15, HudPainter.MUTED.mix(CREAM, 0.5f));
    float promptWidth =
        offer.possible()
            ? hud.painter().promptWidth(key, label)
            : hud.canvas().textWidth("× " + label, refusalStyle);
    float width = Math.max(promptWidth, hud.canvas().textWidth(note, noteStyle)) + 20;
    float first = offer.possible() ? 40 : 28;
    float height = first + (note.isEmpty() ? 0 : 17);
    float top = below ? point.y + 6 : point.y + 8 - height;
    top = Math.max(anchor.clear.y(), Math.min(anchor.clear.bottom() - height, top));
    var card = new Box(hud.within(point.x, width) - width / 2, top, width, height);
    for (Box other : taken) {
      if (Math.abs(card.middleX() - other.middleX()) < (width + other.width()) / 2
          && Math.abs(card.middleY() - other.middleY()) < (height + other.height()) / 2) {
        boolean up = !below && other.y() - height > anchor.clear.y();
        card = new Box(card.x(), up ? other.y() - height - 2 : other.bottom() + 2, width, height);
      }
    }
    taken.add(card);
    hud.fill(card, 11, HudPainter.CARD);
    if (shared) {
      hud.outline(card, 11, 2, crew(viewer.seat));
    }
    float y = card.y() + first / 2;
    if (offer.possible()) {
      hud.painter().prompt(key, label, card.middleX() - promptWidth / 2 - 2, y - 1);
    } else {
      hud.canvas().text("× " + label, card.middleX(), y, refusalStyle);
    }
    if (!note.isEmpty()) {
      hud.canvas().text(note, card.middleX(), card.bottom() - 12, noteStyle);
    }
  }
}
