package hotplate.api.tiled;

import java.util.List;
import java.util.Optional;
import org.joml.Vector2fc;

/**
 * Something on an object layer, such as a starting place or a path. Its lengths are in tiles, with
 * x to the right and y downwards, as columns and rows are. Immutable.
 */
public final class MapObject {
  /** The shapes that Tiled draws; a tile or a text is a rectangle. */
  public enum Shape {
    RECTANGLE,
    ELLIPSE,
    POINT,
    POLYGON,
    POLYLINE
  }

  record Names(int id, String name, String type, String layer) {}

  record Place(float x, float y, float width, float height, float degrees) {}

  private final Names names;
  private final Place place;
  private final Shape shape;
  private final List<Vector2fc> points;
  private final Optional<Tile> tile;
  private final Properties properties;

  MapObject(
      Names names,
      Place place,
      Shape shape,
      List<Vector2fc> points,
      Optional<Tile> tile,
      Properties properties) {
    this.names = names;
    this.place = place;
    this.shape = shape;
    this.points = List.copyOf(points);
    this.tile = tile;
    this.properties = properties;
  }

  /** Its number in the map, by which other objects' properties refer to it. */
  public int id() {
    return names.id;
  }

  /** Its name, or empty. */
  public String name() {
    return names.name;
  }

  /** What Tiled calls its class or type, or else its tile's; or empty. */
  public String type() {
    return names.type;
  }

  /** The name of its layer. */
  public String layer() {
    return names.layer;
  }

  /** Its left edge before it is turned; for a point, a polygon or a polyline, its origin. */
  public float x() {
    return place.x;
  }

  /** Its top edge, likewise; also for a tile, which Tiled places by its bottom. */
  public float y() {
    return place.y;
  }

  /** Its width; 0 for a point, a polygon or a polyline. */
  public float width() {
    return place.width;
  }

  /** Its height, likewise. */
  public float height() {
    return place.height;
  }

  /** How far it is turned clockwise about {@link #x} and {@link #y}. */
  public float degrees() {
    return place.degrees;
  }

  /** Its shape. */
  public Shape shape() {
    return shape;
  }

  /** The corners of a polygon or polyline, from {@link #x} and {@link #y}. */
  public List<Vector2fc> points() {
    return points;
  }

  /** The tile that it shows, if any. */
  public Optional<Tile> tile() {
    return tile;
  }

  /** Its own properties, over those of its template and its tile. */
  public Properties properties() {
    return properties;
  }
}
