package hotplate.api.model;

import hotplate.api.asset.Image;

/** How large a model may be. docs/models.md lists these. */
final class GltfLimits {
  static final int FILE_BYTES = 64 << 20;
  static final int JSON_TOKENS = 8_000_000;
  static final int NUMBERS = 32_000_000;
  static final int DEPTH = 64;
  static final int PARTS = 4096;
  static final int TRIANGLES = 4_000_000;
  static final int VERTICES = 6_000_000;

  /** For all uses of its meshes, and again for all instances; a triangle counts as a vertex. */
  static final int DRAWN_VERTICES = 50_000_000;

  /** For a copy in which each use of a mesh has vertices of its own. */
  static final int FLAT_CORNERS = 3 * TRIANGLES;

  static final int UNPACKED_BYTES = 128 << 20;
  static final int TEXTURE_PIXELS = 4 * Image.MAX_SIDE * Image.MAX_SIDE;

  // Past any of the following, the model is drawn without that data.

  /** For all textures but the base colours, which have a limit of their own. */
  static final int MAP_PIXELS = 2 * TEXTURE_PIXELS;

  static final int SKIN_JOINTS = 1024;
  static final int ALL_SKINS_JOINTS = 65_536;
  static final int MORPH_TARGETS = 256;
  static final int MORPH_NUMBERS = 32_000_000;
  static final int CLIPS = 1024;
  static final int KEY_NUMBERS = 16_000_000;
  static final int MARKS = 1024;
  static final int INSTANCES = 100_000;
  static final int LIGHTS = 256;
  static final int NOTES = 100;

  private GltfLimits() {}

  static void require(long count, int limit, String what) {
    if (count > limit) {
      throw new GltfException("", "the model has more than " + limit + " " + what, "simplify it");
    }
  }
}
