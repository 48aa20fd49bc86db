package hotplate.api.tiled;

import hotplate.api.sprite.Sprite;
import java.util.List;

/** A tile of a tileset, flipped as it lies in one place. Immutable. */
public final class Tile {
  /** A picture, and until when in the animation it shows. */
  record Frame(Sprite sprite, long untilMillis) {}

  /** What all places of a tile share; the offset is in pixels, with y down. */
  record Kind(
      String tileset,
      int id,
      String type,
      Properties properties,
      List<Frame> frames,
      float offsetX,
      float offsetY) {}

  static final int FLIPPED_X = 1 << 31;
  static final int FLIPPED_Y = 1 << 30;
  static final int FLIPPED_DIAGONALLY = 1 << 29;

  /** The fourth bit turns a hexagon. */
  static final int ID_BITS = (1 << 28) - 1;

  final Kind kind;
  private final int flips;

  Tile(Kind kind, int flips) {
    this.kind = kind;
    this.flips = flips;
  }

  /** The name of its tileset. */
  public String tileset() {
    return kind.tileset;
  }

  /** Its number in its tileset, counted from 0. */
  public int id() {
    return kind.id;
  }

  /** What Tiled calls its class or type, such as {@code wall}; or empty. */
  public String type() {
    return kind.type;
  }

  /** Its properties in its tileset. */
  public Properties properties() {
    return kind.properties;
  }

  /** Its picture at some game time, which matters if it is animated. It is not flipped. */
  public Sprite sprite(double seconds) {
    List<Frame> frames = kind.frames;
    long millis = Math.floorMod((long) (seconds * 1000), frames.get(frames.size() - 1).untilMillis);
    int at = 0;
    while (millis >= frames.get(at).untilMillis) {
      at++;
    }
    return frames.get(at).sprite;
  }

  /** Whether left and right are exchanged. */
  public boolean isFlippedX() {
    return (flips & FLIPPED_X) != 0;
  }

  /** Whether top and bottom are exchanged. */
  public boolean isFlippedY() {
    return (flips & FLIPPED_Y) != 0;
  }

  /** Whether x and y are exchanged, before the other flips: Tiled turns a tile so. */
  public boolean isFlippedDiagonally() {
    return (flips & FLIPPED_DIAGONALLY) != 0;
  }
}
