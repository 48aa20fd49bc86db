package hotplate.api.tiled;

import hotplate.api.sprite.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The tiles that a map numbers from {@code firstId} on. */
final class Tileset {
  private static final int LONGEST_FRAME_MILLIS = 3_600_000;

  final int firstId;
  private final Element set;
  private final Map<Integer, Element> described = new HashMap<>();
  private final Map<Integer, Tile.Kind> kinds = new HashMap<>();
  private final Consumer<String> images;

  /** Tells {@code images} the id of each picture that a tile in use needs. */
  Tileset(int firstId, Element set, Consumer<String> images) {
    this.firstId = firstId;
    this.set = set;
    this.images = images;
    set.all("tile").forEach(tile -> described.put(tile.integer("id", -1, 0, Tile.ID_BITS), tile));
  }

  /** Empty if it has no such tile. */
  Optional<Tile.Kind> kind(int id) {
    return Optional.ofNullable(
        kinds.computeIfAbsent(
            id, unused -> sprite(id).map(sprite -> read(id, sprite)).orElse(null)));
  }

  private Tile.Kind read(int id, Sprite still) {
    Optional<Element> tile = Optional.ofNullable(described.get(id));
    var frames = new ArrayList<Tile.Frame>();
    long millis = 0;
    for (Element frame :
        tile.flatMap(each -> each.child("animation"))
            .map(list -> list.children)
            .orElse(List.of())) {
      int shown = frame.integer("tileid", -1, 0, Tile.ID_BITS);
      millis += Math.max(1, frame.integer("duration", 1, 0, LONGEST_FRAME_MILLIS));
      frames.add(
          new Tile.Frame(
              sprite(shown)
                  .orElseThrow(
                      () ->
                          frame.problem(
                              "the tileset has no tile " + shown, "mend this animation in Tiled")),
              millis));
    }
    Optional<Element> offset = set.child("tileoffset");
    return new Tile.Kind(
        set.string("name", ""),
        id,
        tile.map(Element::type).orElse(""),
        tile.map(Properties.NONE::with).orElse(Properties.NONE),
        frames.isEmpty() ? List.of(new Tile.Frame(still, 1)) : List.copyOf(frames),
        offset.map(each -> each.number("x", 0)).orElse(0f),
        offset.map(each -> each.number("y", 0)).orElse(0f));
  }

  /** A cell of the tileset's one picture, or the tile's own picture. */
  private Optional<Sprite> sprite(int id) {
    Optional<Sprite> sheet = image(set);
    if (sheet.isEmpty()) {
      Element tile = described.get(id);
      return tile == null
          ? Optional.empty()
          : image(tile)
              .flatMap(
                  own ->
                      region(
                          own,
                          side(tile, "x", 0, 0),
                          side(tile, "y", 0, 0),
                          side(tile, "width", own.width(), 1),
                          side(tile, "height", own.height(), 1)));
    }
    int width = side(set, "tilewidth", -1, 1);
    int height = side(set, "tileheight", -1, 1);
    int margin = side(set, "margin", 0, 0);
    int spacing = side(set, "spacing", 0, 0);
    int columns = Math.max(1, (sheet.get().width() - margin + spacing) / (width + spacing));
    return id / columns > Sprite.MAX_SIDE
        ? Optional.empty()
        : region(
            sheet.get(),
            margin + id % columns * (width + spacing),
            margin + id / columns * (height + spacing),
            width,
            height);
  }

  private static Optional<Sprite> region(Sprite sheet, int x, int y, int width, int height) {
    return x + width <= sheet.width() && y + height <= sheet.height()
        ? Optional.of(sheet.region(x, y, width, height))
        : Optional.empty();
  }

  /** XML has an element for it, and JSON three keys. */
  private Optional<Sprite> image(Element owner) {
    Optional<Element> element = owner.child("image");
    Element holder = element.orElse(owner);
    String path = holder.string(element.isPresent() ? "source" : "image", "");
    if (path.isEmpty()) {
      return Optional.empty();
    }
    String prefix = element.isPresent() ? "" : "image";
    String id = holder.resolve(path);
    images.accept(id);
    return Optional.of(
        Sprite.of(id, side(holder, prefix + "width", -1, 1), side(holder, prefix + "height", -1, 1))
            .withNearestFilter());
  }

  private static int side(Element element, String key, int fallback, int least) {
    return element.integer(key, fallback, least, Sprite.MAX_SIDE);
  }
}
