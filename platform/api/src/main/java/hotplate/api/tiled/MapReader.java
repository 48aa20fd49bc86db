package hotplate.api.tiled;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.sprite.Sprite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Reads one map, with the tilesets and templates that it names. */
final class MapReader {
  private static final int MAX_CELLS = 1 << 22;
  private static final int MAX_SIDE = 1 << 20;

  final Element map;
  final int columns;
  final int rows;
  final int tileWidth;
  final int tileHeight;
  final List<TileLayer> layers = new ArrayList<>();
  final List<MapObject> objects = new ArrayList<>();
  final Set<String> images = new TreeSet<>();

  /** Every file that was read, by id. */
  final Map<String, Element> files = new LinkedHashMap<>();

  private final Content content;
  private final Map<Element, List<Tileset>> tilesets = new HashMap<>();
  private final Map<Integer, Tile> tiles = new HashMap<>();
  private long cells;

  MapReader(Content content, ContentFile file) {
    this.content = content;
    map = expect(Element.read(file), "map");
    files.put(file.id(), map);
    String orientation = map.string("orientation", "orthogonal");
    if (!orientation.equalsIgnoreCase("orthogonal")) {
      throw map.problem(
          "this map is " + orientation, "in Map Properties, choose Orthogonal as the Orientation");
    }
    columns = map.integer("width", -1, 0, MAX_SIDE);
    rows = map.integer("height", -1, 0, MAX_SIDE);
    tileWidth = map.integer("tilewidth", -1, 1, Sprite.MAX_SIDE);
    tileHeight = map.integer("tileheight", -1, 1, Sprite.MAX_SIDE);
    readLayers(map, new TileLayer.Look(true, 1, 0, 0));
  }

  private static Element expect(Element top, String kind) {
    if (!top.name.equals(kind)) {
      throw top.problem("this is no " + kind + " of Tiled's", "choose another file");
    }
    return top;
  }

  private Element open(Element from, String key, String kind) {
    String id = from.resolve(from.string(key, ""));
    return expect(
        files.computeIfAbsent(
            id,
            unused ->
                Element.read(
                    content
                        .find(id)
                        .orElseThrow(
                            () ->
                                from.problem(
                                    "the " + kind + " " + id + " is missing",
                                    "put it into the pack")))),
        kind);
  }

  private void readLayers(Element group, TileLayer.Look outer) {
    for (Element layer : group.children) {
      if (List.of("group", "layer", "objectgroup").contains(layer.name)) {
        var look =
            new TileLayer.Look(
                outer.visible() && layer.flag("visible", true),
                outer.opacity() * layer.number("opacity", 1),
                outer.offsetX() + layer.number("offsetx", 0),
                outer.offsetY() + layer.number("offsety", 0));
        if (layer.name.equals("layer")) {
          layers.add(tileLayer(layer, look));
        } else {
          layer
              .all("object")
              .forEach(object -> objects.add(object(object, layer.string("name", ""), look)));
          readLayers(layer, look);
        }
      }
    }
  }

  private TileLayer tileLayer(Element layer, TileLayer.Look look) {
    // XML keeps the format and the chunks in the element "data", and JSON in the layer.
    Element format =
        layer.child("data").filter(data -> !layer.attributes.containsKey("type")).orElse(layer);
    List<Element> parts = map.flag("infinite", false) ? format.all("chunk") : List.of(layer);
    List<TileLayer.Area> areas =
        parts.stream()
            .map(
                part ->
                    new TileLayer.Area(
                        part.integer("x", 0, -MAX_SIDE, MAX_SIDE),
                        part.integer("y", 0, -MAX_SIDE, MAX_SIDE),
                        part.integer("width", columns, 0, MAX_SIDE),
                        part.integer("height", rows, 0, MAX_SIDE)))
            .toList();
    int left = areas.stream().mapToInt(TileLayer.Area::left).min().orElse(0);
    int top = areas.stream().mapToInt(TileLayer.Area::top).min().orElse(0);
    var whole =
        new TileLayer.Area(
            left,
            top,
            areas.stream().mapToInt(area -> area.left() + area.columns() - left).max().orElse(0),
            areas.stream().mapToInt(area -> area.top() + area.rows() - top).max().orElse(0));
    cells +=
        Math.max(
            (long) whole.columns() * whole.rows(),
            areas.stream().mapToLong(area -> (long) area.columns() * area.rows()).sum());
    if (cells > MAX_CELLS) {
      throw layer.problem(
          "the layers have more than " + MAX_CELLS + " cells together", "split the map");
    }
    @Nullable Tile[] grid = new Tile[whole.columns() * whole.rows()];
    for (int index = 0; index < parts.size(); index++) {
      TileLayer.Area area = areas.get(index);
      int[] numbers = TileData.read(parts.get(index), format, area.columns() * area.rows());
      for (int at = 0; at < numbers.length; at++) {
        if ((numbers[at] & Tile.ID_BITS) != 0) {
          grid[
                  (area.top() - top + at / area.columns()) * whole.columns()
                      + area.left()
                      - left
                      + at % area.columns()] =
              tiles.computeIfAbsent(numbers[at], number -> tile(number, map, layer));
        }
      }
    }
    return new TileLayer(layer.string("name", ""), Properties.NONE.with(layer), look, whole, grid);
  }

  /** {@code owner} is the map or template whose tilesets give the number its meaning. */
  private Tile tile(int number, Element owner, Element place) {
    int id = number & Tile.ID_BITS;
    return tilesets.computeIfAbsent(owner, this::readTilesets).stream()
        .filter(set -> set.firstId <= id)
        .max(Comparator.comparingInt(set -> set.firstId))
        .flatMap(set -> set.kind(id - set.firstId))
        .map(kind -> new Tile(kind, number))
        .orElseThrow(
            () ->
                place.problem(
                    "no tileset has the tile " + id,
                    "open the map in Tiled, and replace the tiles that it marks as missing"));
  }

  private List<Tileset> readTilesets(Element owner) {
    return owner.all("tileset").stream()
        .map(
            set ->
                new Tileset(
                    set.integer("firstgid", 1, 1, Tile.ID_BITS),
                    set.attributes.containsKey("source") ? open(set, "source", "tileset") : set,
                    images::add))
        .toList();
  }

  private MapObject object(Element own, String layer, TileLayer.Look look) {
    Optional<Element> template =
        Optional.of(own)
            .filter(each -> each.attributes.containsKey("template"))
            .map(each -> open(each, "template", "template"));
    Element base = template.flatMap(each -> each.child("object")).orElse(own);
    Function<String, Element> having =
        key -> own.attributes.containsKey(key) || own.child(key).isPresent() ? own : base;
    int number = (int) having.apply("gid").whole("gid", 0, 0, 0xffffffffL);
    Optional<Tile> tile =
        number == 0
            ? Optional.empty()
            : Optional.of(
                tile(
                    number, own.attributes.containsKey("gid") ? map : template.orElseThrow(), own));
    float width =
        having.apply("width").number("width", tile.map(each -> each.sprite(0).width()).orElse(0));
    float height =
        having
            .apply("height")
            .number("height", tile.map(each -> each.sprite(0).height()).orElse(0));
    float degrees = having.apply("rotation").number("rotation", 0);
    // From a tile's bottom left corner to its top left one.
    double up = tile.isPresent() ? height : 0;
    double x =
        own.number("x", 0) + look.offsetX() + up * StrictMath.sin(StrictMath.toRadians(degrees));
    double y =
        own.number("y", 0) + look.offsetY() - up * StrictMath.cos(StrictMath.toRadians(degrees));
    MapObject.Shape shape = MapObject.Shape.RECTANGLE;
    List<Vector2fc> points = List.of();
    for (MapObject.Shape each : MapObject.Shape.values()) {
      String key = each.name().toLowerCase(Locale.ROOT);
      Optional<Element> outline = having.apply(key).child(key);
      if (outline.isPresent() || having.apply(key).flag(key, false)) {
        shape = each;
        points = outline.map(this::points).orElse(List.of());
      }
    }
    String type =
        Stream.of(own.type(), base.type(), tile.map(Tile::type).orElse(""))
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("");
    return new MapObject(
        new MapObject.Names(
            own.integer("id", 0, 0, Integer.MAX_VALUE),
            having.apply("name").string("name", ""),
            type,
            layer),
        new MapObject.Place(
            (float) x / tileWidth,
            (float) y / tileHeight,
            width / tileWidth,
            height / tileHeight,
            degrees),
        shape,
        points,
        tile,
        tile.map(Tile::properties).orElse(Properties.NONE).with(base).with(own));
  }

  /** XML writes "x,y x,y", and JSON a list of objects. */
  private List<Vector2fc> points(Element outline) {
    var points = new ArrayList<Vector2fc>();
    outline.children.forEach(
        point ->
            points.add(
                new Vector2f(point.number("x", 0) / tileWidth, point.number("y", 0) / tileHeight)));
    String[] numbers = outline.string("points", "").strip().split("[\\s,]+", -1);
    for (int at = 0; at + 1 < numbers.length; at += 2) {
      points.add(
          new Vector2f(
              (float) outline.parse("a corner", numbers[at]) / tileWidth,
              (float) outline.parse("a corner", numbers[at + 1]) / tileHeight));
    }
    return points;
  }
}
