package hotplate.render;

import hotplate.api.canvas.Color;
import hotplate.api.format.Srgb;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Scene;
import hotplate.testkit.TestGltf;
import java.util.function.Consumer;

/**
 * Small models of one level square, from -4 to 4 along x and z, for {@link Studio#ABOVE}. Its first
 * coordinates run with x and z, and its second against x.
 */
final class Tiles {
  static final String ID = "test:assets/tile.gltf";
  static final String PLAIN =
      "'POSITION': $corners, 'NORMAL': $up, 'TEXCOORD_0': $uvs, 'TEXCOORD_1': $flipped";

  private Tiles() {}

  static TestGltf arrays() {
    return new TestGltf()
        .floats("corners", "VEC3", -4, 0, -4, -4, 0, 4, 4, 0, -4, 4, 0, 4)
        .floats("up", "VEC3", 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0)
        .floats("uvs", "VEC2", 0, 0, 0, 1, 1, 0, 1, 1)
        .floats("flipped", "VEC2", 1, 0, 1, 1, 0, 0, 0, 1)
        .shorts("indices", "SCALAR", 0, 1, 2, 2, 1, 3);
  }

  /** A square of a material, which may use texture 0: a row of pixels, each {@code 0xRRGGBBAA}. */
  static String of(String material, String sampler, int... pixels) {
    return arrays()
        .text("'nodes': [{'mesh': 0}], " + mesh(PLAIN, "") + materials(material, sampler, pixels));
  }

  static String mesh(String attributes, String more) {
    return "'meshes': [{'primitives': [{'indices': $indices, 'material': 0, "
        + more
        + " 'attributes': {"
        + attributes
        + "}}]}], ";
  }

  static String materials(String material, String sampler, int... pixels) {
    return "'materials': [{%s}], 'samplers': [{%s}], 'textures': [{'source': 0, 'sampler': 0}], 'images': [{'uri': '%s'}]"
        .formatted(
            material,
            sampler,
            TestGltf.uri(
                Pngs.rows(
                    Math.max(1, pixels.length), pixels.length == 0 ? new int[] {-1} : pixels)));
  }

  /** Draws a model at the origin, from above. */
  static Picture shoot(
      Studio studio, Quality quality, String model, Lighting lighting, Consumer<Scene> more) {
    studio.content().put(ID, model);
    return studio.shoot(
        quality,
        scene -> {
          scene.view(Studio.ABOVE);
          scene.lighting(lighting);
          scene.model(ID, Studio.ORIGIN, Color.WHITE);
          more.accept(scene);
        });
  }

  /** The pixel for linear light that is too dim to be tone mapped. */
  static int shown(double red, double green, double blue) {
    return Srgb.encode((float) red) << 16
        | Srgb.encode((float) green) << 8
        | Srgb.encode((float) blue);
  }

  static int gray(double light) {
    return shown(light, light, light);
  }
}
