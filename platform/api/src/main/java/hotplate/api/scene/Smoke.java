package hotplate.api.scene;

import hotplate.api.canvas.Color;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.QuantityView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Shows quantities of the air as smoke that hangs over the floor, is lit by the scene, curls with
 * the wind and streams out of holes. The grid's x lies along the world's x, and its y along the
 * world's z. It has no state: the same air and {@link Scene#time} give the same picture. Immutable.
 *
 * @since 1.1
 */
public final class Smoke {
  /** The most quantities that one smoke shows. */
  public static final int MAX_LAYERS = 6;

  /**
   * One quantity's look. Where several meet, their colours mix.
   *
   * @param opacity multiplies the density: a product of 0.05 is a haze, 1 a cloud and 5 a pall
   */
  public record Layer(QuantityView densities, Color color, float opacity) {
    /** Throws {@link IllegalArgumentException} unless the opacity is finite, and 0 or more. */
    public Layer {
      if (!(opacity >= 0 && Float.isFinite(opacity))) {
        throw new IllegalArgumentException("smoke's opacity must be 0 or more, but is " + opacity);
      }
    }
  }

  private final AirView air;
  private final float cellMetres;
  private final Vector3fc origin;
  private final float heightMetres;
  private final List<Layer> layers;

  private Smoke(
      AirView air, float cellMetres, Vector3fc origin, float heightMetres, List<Layer> layers) {
    if (!(cellMetres > 0 && heightMetres > 0 && Float.isFinite(cellMetres + heightMetres))) {
      throw new IllegalArgumentException(
          "smoke's cells and height must be above 0, but are " + cellMetres + ", " + heightMetres);
    }
    if (!origin.isFinite()) {
      throw new IllegalArgumentException("smoke's origin must be finite, but is " + origin);
    }
    if (layers.size() > MAX_LAYERS) {
      throw new IllegalArgumentException("smoke shows " + MAX_LAYERS + " quantities at most");
    }
    this.air = air;
    this.cellMetres = cellMetres;
    this.origin = origin;
    this.heightMetres = heightMetres;
    this.layers = List.copyOf(layers);
  }

  /**
   * Smoke that shows nothing yet, on a grid that starts at the world's origin, and 1.5 m high.
   *
   * @param air as of this frame
   * @param cellMetres the side of a cell in the world
   */
  public static Smoke of(AirView air, float cellMetres) {
    return new Smoke(air, cellMetres, new Vector3f(), 1.5f, List.of());
  }

  /** This smoke with one more quantity of its air; see {@link Layer}. */
  public Smoke showing(QuantityView densities, Color color, float opacity) {
    List<Layer> more = new ArrayList<>(layers);
    more.add(new Layer(densities, color, opacity));
    return new Smoke(air, cellMetres, origin, heightMetres, more);
  }

  /** This smoke with the grid's low corner, on the floor, at another place. */
  public Smoke withOrigin(float x, float y, float z) {
    return new Smoke(air, cellMetres, new Vector3f(x, y, z), heightMetres, layers);
  }

  /** This smoke reaching so far above the floor; it fills about the upper half of that. */
  public Smoke withHeight(float metres) {
    return new Smoke(air, cellMetres, origin, metres, layers);
  }

  /** The cells and the wind. */
  public AirView air() {
    return air;
  }

  /** The side of a cell. */
  public float cellMetres() {
    return cellMetres;
  }

  /** The grid's low corner, on the floor. */
  public Vector3fc origin() {
    return origin;
  }

  /** How far it reaches above the floor. */
  public float heightMetres() {
    return heightMetres;
  }

  /** What it shows. */
  public List<Layer> layers() {
    return layers;
  }
}
