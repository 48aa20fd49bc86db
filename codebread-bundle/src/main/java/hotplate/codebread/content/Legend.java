package hotplate.codebread.content;

import static java.util.Objects.requireNonNull;

import hotplate.api.toml.Table;
import hotplate.api.toml.Value;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Tile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Reads a ship's legend. */
final class Legend {
  static final int FLOOR_RGB = 0x9aa7b4;

  private static final String POT = "codebread:pot";
  private static final Mark WALL = new Mark.Bare(Tile.WALL);
  private static final Map<String, Mark> WORDS =
      Map.of(
          "space",
          new Mark.Bare(Tile.SPACE),
          "wall",
          WALL,
          "floor",
          new Mark.Bare(Tile.FLOOR),
          "door",
          new Mark.OfDoor(DoorMode.AUTOMATIC),
          "start",
          Mark.Point.START,
          "mushrooms",
          Mark.Point.MUSHROOMS);
  private static final Map<Character, String> USUAL =
      Map.of(' ', "space", '#', "wall", '.', "floor", '+', "door", '@', "start");

  private final ParsedFile parsed;
  private final Names names;
  private final Kinds kinds;
  private boolean hasUnknownName;

  Legend(ParsedFile parsed, Names names, Kinds kinds) {
    this.parsed = parsed;
    this.names = names;
    this.kinds = kinds;
  }

  /** Marks by code point. */
  Map<Integer, Mark> read(Table legend) {
    var marks = new HashMap<Integer, Mark>();
    USUAL.forEach((character, word) -> marks.put((int) character, requireNonNull(WORDS.get(word))));
    for (Value value : legend.values()) {
      String key = Normalizer.normalize(value.key(), Normalizer.Form.NFC);
      Mark mark =
          value.isTable()
              ? detailed(value.table().orElseThrow())
              : value.string().map(word -> named(value, word)).orElse(WALL);
      if (key.codePointCount(0, key.length()) == 1) {
        marks.put(key.codePointAt(0), mark);
      } else {
        value.report(
            "the legend's key \"" + key + "\" is not one character",
            "use the one character that stands for it on the map");
      }
    }
    return marks;
  }

  /** Whether a wall stands in for a name that was reported as unknown. */
  boolean hasUnknownName() {
    return hasUnknownName;
  }

  private Mark named(Value value, String word) {
    Optional<Mark> mark =
        Optional.ofNullable(WORDS.get(Names.plain(word)))
            .or(
                () ->
                    names
                        .find(Names.Sort.PROP, word, parsed)
                        .map(kinds.props::get)
                        .map(Mark.OfProp::new))
            .or(
                () ->
                    names
                        .find(Names.Sort.ITEM, word, parsed)
                        .map(id -> new Mark.OfItem(id, "", false)))
            .or(
                () ->
                    names
                        .find(Names.Sort.ANIMAL, word, parsed)
                        .map(kinds.animals::get)
                        .map(Mark.OfAnimal::new))
            .or(
                () ->
                    names
                        .find(Names.Sort.PLANT, word, parsed)
                        .map(id -> new Mark.OfItem(POT, id, true)));
    if (mark.isEmpty()) {
      hasUnknownName = true;
      var known = new ArrayList<>(new TreeSet<>(WORDS.keySet()));
      known.addAll(
          names.known(
              parsed,
              List.of(Names.Sort.PROP, Names.Sort.ITEM, Names.Sort.ANIMAL, Names.Sort.PLANT)));
      value.report(
          "there is no prop, item or animal \"" + word + "\"", names.remedy(word, known, parsed));
    }
    return mark.orElse(WALL);
  }

  private Mark detailed(Table table) {
    if (table.has("room")) {
      return new Mark.OfRoom(
          table.string("room").strip(),
          Fields.rgb(table, FLOOR_RGB),
          Fields.number(table, "air", 1, 0, 2),
          table.flag("stale", false));
    }
    if (table.has("plant")) {
      return new Mark.OfItem(
          POT, names.optional(Names.Sort.PLANT, table, "plant", parsed), table.flag("grown", true));
    }
    if (!table.has("door")) {
      table.report(
          "door",
          "this entry is no room, plant or door",
          "give it one of those keys, or write a name in quotes");
    }
    return new Mark.OfDoor(table.choice("door", DoorMode.AUTOMATIC));
  }
}
