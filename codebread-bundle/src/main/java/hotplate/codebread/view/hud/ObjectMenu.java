package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.crew;
import static hotplate.codebread.view.models.Palette.shade;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The menu of a door, a prop or a crewmate, with the cursor of everyone who has it open. */
public final class ObjectMenu {
  private static final float HEAD = 36;
  private static final float FOOT = 30;
  private static final float BAKE = 52;
  private static final float WIDTH = 330;
  private static final float MAP_SIDE = 320;
  private static final Pattern ID = Pattern.compile("\\d{1,9}$");

  private ObjectMenu() {}

  /** How wide a person's menu would like to be: a console's has the map beside it. */
  public static float width(ShiftState state, Person person) {
    boolean console =
        state.body(person.menuOwner) instanceof Prop prop && prop.is(PropKind.Role.CONSOLE);
    return WIDTH + (console ? MAP_SIDE : 0);
  }

  /** Draws it within a box, beside the person, who is at {@code personX} on the canvas. */
  public static void draw(
      HudPainter hud,
      ShiftState state,
      Person person,
      Menu menu,
      Box room,
      float personX,
      ShipMap map) {
    List<Menu.Entry> entries = menu.entries();
    Bake bake = menu.bake();
    float frame = HEAD + FOOT + (bake == null ? 0 : BAKE);
    float mapSide = Math.min(room.height(), Math.min(width(state, person), room.width()) - WIDTH);
    mapSide = mapSide < MAP_SIDE / 2 ? 0 : mapSide;
    float pitch = room.height() > 400 && entries.size() < 8 ? 48 : 38;
    int shown = Math.min(entries.size(), Math.max(1, (int) ((room.height() - frame) / pitch)));
    int first = Math.max(0, Math.min(entries.size() - shown, person.cursor - shown / 2));
    Box card = room.centred(WIDTH + mapSide, frame + shown * pitch);
    float x =
        personX < room.middleX()
            ? Math.min(personX + 70, room.right() - card.width())
            : Math.max(personX - 70 - card.width(), room.x());
    card = new Box(x, card.y(), card.width() - mapSide, card.height());
    if (mapSide > 0) {
      Deck deck = state.ship().deck();
      float high = Math.min(mapSide, 12 + mapSide * deck.rows() / deck.columns());
      Box plan = new Box(card.right() + 4, card.y(), mapSide - 4, high);
      map.draw(hud, state, plan, subject(entries.get(Math.min(person.cursor, entries.size() - 1))));
    }

    hud.fill(card, 14, HudPainter.CARD.withAlpha(0.97f));
    hud.outline(card, 14, 2, crew(person.seat));
    hud.painter()
        .line(
            hud.tr(menu.title()),
            card.x() + 16,
            card.y() + 20,
            card.width() - 90,
            HudPainter.bold(18, CREAM));
    if (shown < entries.size()) {
      hud.canvas()
          .text(
              hud.tr("{0} of {1}", person.cursor + 1, entries.size()),
              card.right() - 14,
              card.y() + 20,
              HudPainter.right(13, HudPainter.MUTED));
    }
    if (bake != null) {
      progress(hud, bake, new Box(card.x() + 16, card.y() + HEAD, card.width() - 32, BAKE));
    }
    for (int i = first; i < first + shown; i++) {
      Box row =
          new Box(
              card.x() + 8,
              card.y() + frame - FOOT + (i - first) * pitch,
              card.width() - 16,
              pitch - 3);
      entry(hud, state, entries.get(i), row, i == person.cursor, crew(person.seat));
      float badgeY = row.y() + 10;
      for (Person other : state.world().crew) {
        if (other.menuOwner == person.menuOwner && other.cursor == i) {
          hud.badge(other, row.x() - 3, badgeY, 9);
          badgeY += 15;
        }
      }
    }
    float y = card.bottom() - FOOT / 2 - 1;
    float used = hud.hint(person.player, Action.USE, hud.tr("Choose"), card.x() + 16, y);
    hud.hint(person.player, Action.BACK, hud.tr("Close"), card.x() + 32 + used, y);
  }

  /** The id of the door or the prop that a console's entry works. */
  private static int subject(Menu.Entry entry) {
    Matcher id = ID.matcher(entry.key());
    return id.find() ? Integer.parseInt(id.group()) : 0;
  }

  private static void entry(
      HudPainter hud, ShiftState state, Menu.Entry entry, Box row, boolean marked, Color color) {
    Canvas canvas = hud.canvas();
    hud.fill(row, 9, marked ? HULL.mix(color, 0.15f) : HULL.withAlpha(0.45f));
    if (marked) {
      hud.outline(row, 9, 2, color);
    }
    float side = row.height();
    if (entry.key().startsWith("door:") || entry.key().startsWith("airlock:")) {
      doorSign(hud, state, entry, row.x() + 24, row.middleY());
    } else if (entry.icon().isEmpty()) {
      for (Duty duty : Duty.values()) {
        if (duty.label().equals(entry.label())) {
          CrewSigns.duty(hud, duty, row.right() - 24, row.middleY(), 30);
        }
      }
      canvas.ring(row.x() + 24, row.middleY(), 9, 2, 1, HudPainter.MUTED);
      if (entry.current()) {
        hud.disc(row.x() + 24, row.middleY(), 5, CREAM);
      }
    } else {
      hud.icon(entry.icon(), row.x() + 26, row.middleY(), side - 4, Color.WHITE);
    }
    List<String> lacking = new ArrayList<>(entry.lacking());
    List<String> ingredients = entry.ingredients();
    float pitch = Math.min(30, row.width() / 2 / Math.max(1, ingredients.size()));
    float right = row.right() - 6;
    for (int i = ingredients.size() - 1; i >= 0; i--) {
      boolean lacks = lacking.remove(ingredients.get(i));
      float x = right - pitch / 2;
      hud.icon(
          ingredients.get(i),
          x,
          row.middleY() - 2,
          pitch - 2,
          Color.WHITE.withAlpha(lacks ? 0.8f : 1));
      canvas.text(
          lacks ? "×" : "✓",
          x + 8,
          row.middleY() + 10,
          HudPainter.centred(lacks ? 18 : 13, lacks ? HudPainter.DANGER : LEAF).withHalo(INK));
      right -= pitch;
    }
    float left = row.x() + 52;
    float lift = entry.note().equals(Text.EMPTY) ? 0 : 8;
    hud.painter()
        .line(
            hud.tr(entry.label()),
            left,
            row.middleY() - lift,
            right - left,
            HudPainter.bold(15, entry.possible() ? CREAM : HudPainter.MUTED));
    hud.painter()
        .line(
            hud.tr(entry.note()),
            left,
            row.middleY() + 9,
            right - left,
            HudPainter.plain(12.5f, HudPainter.MUTED));
  }

  /** What the door itself shows: a padlock, open or shut, or arrows. An airlock gets a warning. */
  private static void doorSign(
      HudPainter hud, ShiftState state, Menu.Entry entry, float x, float y) {
    Door door = state.door(subject(entry));
    if (door == null) {
      Symbol.WARNING.draw(hud.canvas(), x, y, 9);
    } else if (door.mode == DoorMode.AUTOMATIC) {
      hud.canvas().polygon(LEAF, x - 11, y, x - 3, y - 7, x - 3, y + 7);
      hud.canvas().polygon(LEAF, x + 11, y, x + 3, y - 7, x + 3, y + 7);
    } else {
      Piece padlock = door.mode == DoorMode.OPEN ? Piece.UNLOCKED : Piece.LOCKED;
      hud.canvas().icon(hud.frame().meshes().of(padlock), x - 15, y - 15, 30, Color.WHITE);
    }
  }

  /** A track from raw through baked to burnt, with a needle. */
  private static void progress(HudPainter hud, Bake bake, Box box) {
    float whole = bake.recipe.greatestSeconds() * 1.2f;
    float[] edges = {0, bake.recipe.leastSeconds() / whole, 1 / 1.2f, 1};
    List<Bake.Doneness> stages =
        List.of(Bake.Doneness.RAW, Bake.Doneness.BAKED, Bake.Doneness.BURNT);
    List<String> names = List.of(hud.tr("Baking"), hud.tr("Ready"), hud.tr("Burnt"));
    List<Color> colors = List.of(CHEESE, LEAF, TOMATO);
    for (int i = 0; i < names.size(); i++) {
      Box part =
          new Box(
              box.x() + edges[i] * box.width(),
              box.y() + 8,
              (edges[i + 1] - edges[i]) * box.width() - 2,
              14);
      boolean now = bake.doneness() == stages.get(i);
      hud.fill(part, 4, shade(colors.get(i), now ? 0 : 0.5f));
      hud.canvas()
          .text(
              names.get(i),
              part.middleX(),
              box.y() + 36,
              HudPainter.centred(13, now ? CREAM : HudPainter.MUTED));
    }
    float x = box.x() + box.width() * Math.min(1, bake.ticks * Game.TICK_SECONDS / whole);
    hud.canvas().line(x, box.y() + 4, x, box.y() + 26, 7, INK);
    hud.canvas().line(x, box.y() + 4, x, box.y() + 26, 3, CREAM);
  }
}
