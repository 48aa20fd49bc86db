package hotplate.api.shape;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A recipe for a mesh, in metres with y up. Immutable and safe on any thread: each method returns a
 * new shape, and steps apply in the order written.
 *
 * <pre>{@code
 * MeshData toadstool =
 *     Shape.cylinder(0.1f, 0.4f, 8)
 *         .plus(Shape.cone(0.3f, 0.2f, 8).at(0, 0.3f, 0).colored(Color.rgb(0xd8402c)))
 *         .mesh();
 * }</pre>
 *
 * <p>Primitives are white and centred on the origin, and round ones turn about y. A size that is
 * not above 0, or fewer than 3 sides, gives an {@link IllegalArgumentException}.
 */
public final class Shape {
  private final List<Piece> pieces;

  private Shape(List<Piece> pieces) {
    this.pieces = pieces;
  }

  private Shape(Surface surface) {
    this(List.of(new Piece(surface, new Matrix4f(), null)));
  }

  /** A rectangle that faces up, and has no underside. */
  public static Shape plane(float width, float depth) {
    return new Shape(Solids.plane(size(width) / 2, size(depth) / 2));
  }

  /** A box with sharp edges. */
  public static Shape box(float width, float height, float depth) {
    return new Shape(Solids.box(size(width) / 2, size(height) / 2, size(depth) / 2, 0));
  }

  /**
   * A box with its edges cut off, so that they catch the light.
   *
   * @param bevel how far the cut reaches into each face: less than half of the shortest side
   */
  public static Shape box(float width, float height, float depth, float bevel) {
    if (!(bevel >= 0 && bevel * 2 < Math.min(size(width), Math.min(size(height), size(depth))))) {
      throw new IllegalArgumentException(
          "a bevel of %s does not fit a box of %s by %s by %s"
              .formatted(bevel, width, height, depth));
    }
    return new Shape(Solids.box(width / 2, height / 2, depth / 2, bevel));
  }

  /** An upright cylinder. */
  public static Shape cylinder(float radius, float height, int sides) {
    return lathe(sides, size(radius), -size(height) / 2, radius, height / 2);
  }

  /** A cone with its point up. */
  public static Shape cone(float radius, float height, int sides) {
    return lathe(sides, size(radius), -size(height) / 2, 0, height / 2);
  }

  /** A ball with {@code sides} round its equator. */
  public static Shape sphere(float radius, int sides) {
    return new Shape(Turnings.sphere(size(radius), sides(sides)));
  }

  /** A ring that lies flat, whose tube's middle is {@code radius} from the axis. */
  public static Shape torus(float radius, float tubeRadius, int sides, int tubeSides) {
    return new Shape(
        Turnings.torus(size(radius), size(tubeRadius), sides(sides), sides(tubeSides)));
  }

  /**
   * An outline turned about y. Its ends are closed by discs, and gentle bends are shaded smoothly.
   *
   * @param profile radius, y, radius, y and so on, from the bottom up the outside; at least two
   *     points
   */
  public static Shape lathe(int sides, float... profile) {
    return new Shape(Turnings.lathe(sides(sides), points(profile, 2)));
  }

  /**
   * A flat polygon, convex or not, made {@code height} thick.
   *
   * @param outline x, z, x, z and so on, either way round, with or without the first point again at
   *     the end; its edges must not cross
   */
  public static Shape extrusion(float height, float... outline) {
    return new Shape(Solids.prism(size(height) / 2, points(outline, 3)));
  }

  /** These shapes as one. */
  public static Shape of(Shape... shapes) {
    return of(List.of(shapes));
  }

  /** These shapes as one. */
  public static Shape of(List<Shape> shapes) {
    List<Piece> all = new ArrayList<>();
    for (Shape shape : shapes) {
      all.addAll(shape.pieces);
    }
    return new Shape(all);
  }

  /** This shape and others as one. */
  public Shape plus(Shape... others) {
    return of(this, of(others));
  }

  /** This shape, moved by so much. */
  public Shape at(float x, float y, float z) {
    return transformed(new Matrix4f().translation(x, y, z));
  }

  /** This shape, scaled about the origin. */
  public Shape scaled(float factor) {
    return scaled(factor, factor, factor);
  }

  /** This shape, stretched about the origin. A negative factor mirrors it. */
  public Shape scaled(float x, float y, float z) {
    return transformed(new Matrix4f().scaling(x, y, z));
  }

  /** This shape, turned about the x axis: 90 takes y to z. */
  public Shape turnedX(float degrees) {
    return transformed(new Matrix4f().rotationX((float) Math.toRadians(degrees)));
  }

  /** This shape, turned about the y axis: 90 takes z to x. */
  public Shape turnedY(float degrees) {
    return transformed(new Matrix4f().rotationY((float) Math.toRadians(degrees)));
  }

  /** This shape, turned about the z axis: 90 takes x to y. */
  public Shape turnedZ(float degrees) {
    return transformed(new Matrix4f().rotationZ((float) Math.toRadians(degrees)));
  }

  /** This shape under an affine transform, which must not flatten it. */
  public Shape transformed(Matrix4fc transform) {
    if (!transform.isFinite() || transform.determinant3x3() == 0) {
      throw new IllegalArgumentException("a transform must be finite, and not flatten the shape");
    }
    return map(piece -> piece.transformed(transform));
  }

  /** So many copies of this shape, evenly spaced round the y axis. */
  public Shape around(int copies) {
    List<Shape> all = new ArrayList<>();
    for (int i = 0; i < copies; i++) {
      all.add(turnedY(360f * i / copies));
    }
    return of(all);
  }

  /** This shape, with a colour on every part that has none yet. */
  public Shape colored(Color color) {
    return map(piece -> piece.colored(color));
  }

  /** This shape, with each triangle shaded flat. */
  public Shape faceted() {
    return map(Piece::faceted);
  }

  /** This shape, with a texture repeated so many times wherever it lay once. */
  public Shape tiled(float across, float down) {
    return map(piece -> piece.tiled(size(across), size(down)));
  }

  /** Builds the mesh. Each call gives a new one, so keep it. */
  public MeshData mesh() {
    return Piece.merge(pieces);
  }

  private Shape map(UnaryOperator<Piece> change) {
    List<Piece> changed = new ArrayList<>(pieces.size());
    for (Piece piece : pieces) {
      changed.add(change.apply(piece));
    }
    return new Shape(changed);
  }

  private static float size(float metres) {
    if (!(metres > 0 && Float.isFinite(metres))) {
      throw new IllegalArgumentException("a size must be above 0, but is " + metres);
    }
    return metres;
  }

  private static int sides(int sides) {
    if (sides < 3) {
      throw new IllegalArgumentException("a round shape needs 3 sides or more, but has " + sides);
    }
    return sides;
  }

  private static float[] points(float[] pairs, int fewest) {
    if (pairs.length % 2 != 0 || pairs.length < fewest * 2) {
      throw new IllegalArgumentException(
          pairs.length + " numbers do not make " + fewest + " or more whole points");
    }
    return pairs;
  }
}
