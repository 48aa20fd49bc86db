package hotplate.codebread.view.models;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.format.Srgb;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Collects the faces of floors and walls. Unlike a shape it can shade each corner, and leaves out
 * what is never seen: a software driver pays for every hidden pixel.
 */
final class Quads {
  private float[] positions = new float[256 * 3];
  private float[] normals = new float[256 * 3];
  private float[] colours = new float[256 * 4];
  private int vertices;
  private final float[] linear = new float[3];

  /** Sets the colour of the corners that follow. */
  Quads paint(Color color) {
    for (int i = 0; i < 3; i++) {
      linear[i] = Srgb.decode(color.argb() >> (16 - 8 * i));
    }
    return this;
  }

  /** The same for a mesh that will be tinted: it shows {@code color} under that tint. */
  Quads paint(Color color, Color tint) {
    paint(color);
    for (int i = 0; i < 3; i++) {
      linear[i] =
          Math.min(1, linear[i] / Math.max(1e-3f, Srgb.decode(tint.argb() >> (16 - 8 * i))));
    }
    return this;
  }

  /** Adds a corner; every four, counter-clockwise, make a face. */
  Quads corner(float x, float y, float z, float brightness) {
    if (vertices * 3 == positions.length) {
      positions = Arrays.copyOf(positions, vertices * 6);
      normals = Arrays.copyOf(normals, vertices * 6);
      colours = Arrays.copyOf(colours, vertices * 8);
    }
    positions[vertices * 3] = x;
    positions[vertices * 3 + 1] = y;
    positions[vertices * 3 + 2] = z;
    for (int i = 0; i < 3; i++) {
      colours[vertices * 4 + i] = linear[i] * brightness;
    }
    colours[vertices * 4 + 3] = 1;
    if (++vertices % 4 == 0) {
      finishFace(vertices - 4);
    }
    return this;
  }

  /** Adds a rectangle that faces up. */
  void flat(float x, float z, float width, float depth, float y) {
    corner(x, y, z, 1).corner(x, y, z + depth, 1);
    corner(x + width, y, z + depth, 1).corner(x + width, y, z, 1);
  }

  /** The faces, or null if there are none. */
  @Nullable MeshData mesh() {
    if (vertices == 0) {
      return null;
    }
    int[] order = {0, 1, 2, 0, 2, 3};
    int[] indices = new int[vertices / 4 * order.length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = i / order.length * 4 + order[i % order.length];
    }
    return new MeshData(
        Arrays.copyOf(positions, vertices * 3),
        Arrays.copyOf(normals, vertices * 3),
        Arrays.copyOf(colours, vertices * 4),
        new float[0],
        indices);
  }

  private void finishFace(int first) {
    Vector3f normal = diagonal(first).cross(diagonal(first + 1)).normalize();
    for (int at = first * 3; at < vertices * 3; at += 3) {
      normals[at] = normal.x;
      normals[at + 1] = normal.y;
      normals[at + 2] = normal.z;
    }
  }

  private Vector3f diagonal(int from) {
    int at = from * 3;
    return new Vector3f(positions[at + 6], positions[at + 7], positions[at + 8])
        .sub(positions[at], positions[at + 1], positions[at + 2]);
  }
}
