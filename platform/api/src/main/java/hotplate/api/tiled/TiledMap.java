package hotplate.api.tiled;

import hotplate.api.canvas.Color;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.sprite.Sprite;
import java.util.List;
import org.joml.Matrix4f;

/**
 * An orthogonal map of the Tiled editor. It is content, and no part of a game's state: keep its id
 * in the state, and get it from a {@link TiledMaps}. Immutable, and safe on any thread.
 */
public final class TiledMap {
  private final String origin;
  private final int columns;
  private final int rows;
  private final int tileWidth;
  private final int tileHeight;
  private final Properties properties;
  private final List<TileLayer> layers;
  private final List<MapObject> objects;
  private final List<String> images;

  TiledMap(MapReader read) {
    origin = read.map.file.origin();
    columns = read.columns;
    rows = read.rows;
    tileWidth = read.tileWidth;
    tileHeight = read.tileHeight;
    properties = Properties.NONE.with(read.map);
    layers = List.copyOf(read.layers);
    objects = List.copyOf(read.objects);
    images = List.copyOf(read.images);
  }

  /** Its width in tiles. An infinite map's layers may reach beyond it. */
  public int columns() {
    return columns;
  }

  /** Its height in tiles. */
  public int rows() {
    return rows;
  }

  /** Its own properties. */
  public Properties properties() {
    return properties;
  }

  /** Its tile layers, those in groups too, from the bottom one up. */
  public List<TileLayer> layers() {
    return layers;
  }

  /**
   * The tile layer of a name, in any letter case.
   *
   * @throws ProblemException if there is none
   */
  public TileLayer layer(String name) {
    return layers.stream()
        .filter(layer -> layer.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new ProblemException(
                    new Problem(
                        origin,
                        0,
                        "the game needs a tile layer called \"" + name + "\"",
                        "add it in Tiled, or rename one")));
  }

  /** The objects of all its object layers, in the file's order. */
  public List<MapObject> objects() {
    return objects;
  }

  /** The objects of a {@link MapObject#type}, in any letter case. */
  public List<MapObject> objects(String type) {
    return objects.stream().filter(object -> object.type().equalsIgnoreCase(type)).toList();
  }

  /** The ids of the pictures that its tiles need. */
  public List<String> images() {
    return images;
  }

  /** Draws each visible tile layer at z = 0; see {@link #draw(Scene, TileLayer, float, double)}. */
  public void draw(Scene scene, double seconds) {
    layers.stream().filter(TileLayer::isVisible).forEach(layer -> draw(scene, layer, 0, seconds));
  }

  /**
   * Draws a layer as sprites, with a cell 1 by 1. The world's y is up, so the map's point (x, y) is
   * at (x, -y).
   *
   * @param seconds the game time, for animated tiles
   */
  public void draw(Scene scene, TileLayer layer, float z, double seconds) {
    var place = new Matrix4f();
    Color tint = Color.WHITE.withAlpha(layer.look.opacity());
    layer.forEach(
        (column, row, tile) -> {
          Sprite sprite = tile.sprite(seconds);
          boolean turned = tile.isFlippedDiagonally();
          float width = (float) (turned ? sprite.height() : sprite.width()) / tileWidth;
          float height = (float) (turned ? sprite.width() : sprite.height()) / tileHeight;
          // A tile that is larger than a cell stands on the cell's bottom left corner.
          float x = column + (layer.look.offsetX() + tile.kind.offsetX()) / tileWidth + width / 2;
          float y =
              row + 1 + (layer.look.offsetY() + tile.kind.offsetY()) / tileHeight - height / 2;
          float across = tile.isFlippedX() ? -width : width;
          float up = tile.isFlippedY() ? -height : height;
          place.translation(x, -y, z);
          scene.sprite(
              sprite,
              turned ? place.m00(0).m11(0).m10(-across).m01(-up) : place.scale(across, up, 1),
              tint);
        });
  }
}
