package hotplate.render.cache;

import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.format.Srgb;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Paints a model as a small picture, on the CPU. An icon is painted once and kept, so this costs
 * less than a render target and a pipeline of its own would.
 */
final class IconPainter {
  private static final int OVERSAMPLING = 3;
  private static final Vector3fc TOWARD_LIGHT = new Vector3f(-0.35f, 0.75f, 0.56f).normalize();

  private final int side;
  private final float[] depths;
  private final float[] colors;
  private final Matrix3f turn = new Matrix3f().rotateX(0.52f).rotateY(-0.6f);

  private IconPainter(int side) {
    this.side = side;
    depths = new float[side * side];
    colors = new float[side * side * 3];
    Arrays.fill(depths, Float.NEGATIVE_INFINITY);
  }

  /** Returns a square picture that the parts just fit in, clear round them. */
  static Image paint(List<Model.Part> parts, int sidePixels) {
    var painter = new IconPainter(sidePixels * OVERSAMPLING);
    Matrix4f toPixels = painter.fit(parts);
    for (Model.Part part : parts) {
      painter.paint(part, toPixels);
    }
    return painter.shrink(sidePixels);
  }

  private Matrix4f fit(List<Model.Part> parts) {
    var min = new Vector3f(Float.MAX_VALUE);
    var max = new Vector3f(-Float.MAX_VALUE);
    var point = new Vector3f();
    for (Model.Part part : parts) {
      FloatBuffer positions = part.mesh().positions();
      while (positions.hasRemaining()) {
        point.set(positions.get(), positions.get(), positions.get()).mul(turn);
        min.min(point);
        max.max(point);
      }
    }
    float scale = 0.94f * side / Math.max(max.x - min.x, max.y - min.y);
    return new Matrix4f()
        .translate(side / 2f, side / 2f, 0)
        .scale(scale, -scale, 1)
        .translate(min.add(max).mul(-0.5f))
        .mul(new Matrix4f(turn));
  }

  private void paint(Model.Part part, Matrix4fc toPixels) {
    MeshData mesh = part.mesh();
    FloatBuffer positions = mesh.positions();
    FloatBuffer normals = mesh.normals();
    FloatBuffer paint = mesh.colours();
    FloatBuffer uvs = mesh.uvs();
    IntBuffer indices = mesh.indices();
    Model.Surface surface = part.surface();
    Image texture = surface.texture();
    ByteBuffer texels = texture == null ? null : texture.rgba();
    Corner[] corners = {new Corner(), new Corner(), new Corner()};
    var normal = new Vector3f();
    while (indices.hasRemaining()) {
      for (Corner corner : corners) {
        int at = indices.get();
        corner.place.set(
            positions.get(3 * at), positions.get(3 * at + 1), positions.get(3 * at + 2));
        corner.place.mulPosition(toPixels);
        normal.set(normals.get(3 * at), normals.get(3 * at + 1), normals.get(3 * at + 2)).mul(turn);
        corner.color.set(paint.get(4 * at), paint.get(4 * at + 1), paint.get(4 * at + 2));
        corner.color.mul(surface.red(), surface.green(), surface.blue());
        corner.color.mul(0.42f + 0.68f * Math.max(0, normal.dot(TOWARD_LIGHT)));
        corner.color.add(surface.emissionRed(), surface.emissionGreen(), surface.emissionBlue());
        corner.uv.set(uvs.get(2 * at), uvs.get(2 * at + 1));
      }
      fill(corners[0], corners[1], corners[2], texture, texels, surface.alpha() < 1);
    }
  }

  private void fill(
      Corner a,
      Corner b,
      Corner c,
      @Nullable Image texture,
      @Nullable ByteBuffer texels,
      boolean hasHoles) {
    float area = a.across(b, c.place.x, c.place.y);
    if (!(area < 0)) {
      return;
    }
    int left = (int) Math.max(0, Math.min(a.place.x, Math.min(b.place.x, c.place.x)));
    int right = (int) Math.min(side - 1, Math.max(a.place.x, Math.max(b.place.x, c.place.x)));
    int top = (int) Math.max(0, Math.min(a.place.y, Math.min(b.place.y, c.place.y)));
    int bottom = (int) Math.min(side - 1, Math.max(a.place.y, Math.max(b.place.y, c.place.y)));
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        float ofA = b.across(c, x + 0.5f, y + 0.5f) / area;
        float ofB = c.across(a, x + 0.5f, y + 0.5f) / area;
        float ofC = a.across(b, x + 0.5f, y + 0.5f) / area;
        float depth = ofA * a.place.z + ofB * b.place.z + ofC * c.place.z;
        int at = y * side + x;
        if (ofA < 0 || ofB < 0 || ofC < 0 || depth < depths[at]) {
          continue;
        }
        int texel = 0;
        if (texture != null && texels != null) {
          int column = wrap(ofA * a.uv.x + ofB * b.uv.x + ofC * c.uv.x, texture.width());
          int row = wrap(ofA * a.uv.y + ofB * b.uv.y + ofC * c.uv.y, texture.height());
          texel = 4 * (row * texture.width() + column);
          if (hasHoles && (texels.get(texel + 3) & 0xff) < 128) {
            continue;
          }
        }
        depths[at] = depth;
        for (int channel = 0; channel < 3; channel++) {
          colors[3 * at + channel] =
              (ofA * a.color.get(channel) + ofB * b.color.get(channel) + ofC * c.color.get(channel))
                  * (texels == null ? 1 : Srgb.decode(texels.get(texel + channel)));
        }
      }
    }
  }

  private static int wrap(float share, int pixels) {
    return Math.floorMod((int) Math.floor(share * pixels), pixels);
  }

  private Image shrink(int sidePixels) {
    byte[] rgba = new byte[sidePixels * sidePixels * 4];
    var sum = new Vector3f();
    for (int pixel = 0; pixel < sidePixels * sidePixels; pixel++) {
      int first = (pixel / sidePixels * side + pixel % sidePixels) * OVERSAMPLING;
      int covered = 0;
      sum.zero();
      for (int sample = 0; sample < OVERSAMPLING * OVERSAMPLING; sample++) {
        int at = first + sample / OVERSAMPLING * side + sample % OVERSAMPLING;
        if (depths[at] > Float.NEGATIVE_INFINITY) {
          covered++;
          sum.add(colors[3 * at], colors[3 * at + 1], colors[3 * at + 2]);
        }
      }
      for (int channel = 0; channel < 3 && covered > 0; channel++) {
        rgba[4 * pixel + channel] = (byte) Srgb.encode(sum.get(channel) / covered);
      }
      rgba[4 * pixel + 3] = (byte) (255 * covered / (OVERSAMPLING * OVERSAMPLING));
    }
    return new Image(sidePixels, sidePixels, rgba);
  }

  private static final class Corner {
    final Vector3f place = new Vector3f();
    final Vector3f color = new Vector3f();
    final Vector2f uv = new Vector2f();

    /** Twice the signed area of the triangle from here to another corner and on to a point. */
    float across(Corner other, float x, float y) {
      return (other.place.x - place.x) * (y - place.y) - (other.place.y - place.y) * (x - place.x);
    }
  }
}
