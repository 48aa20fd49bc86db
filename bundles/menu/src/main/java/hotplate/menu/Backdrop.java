package hotplate.menu;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.schedule.Ease;
import hotplate.api.shape.Shape;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A hotplate in the dark, with coloured blocks over its coil that hop when the focus moves. */
final class Backdrop {
  static final Color NIGHT = Color.rgb(0x0e111c);
  static final Color EMBER = Color.rgb(0xff5a1f);

  private static final float YAW_DEGREES = 32;
  private static final Material GLOWING = Material.MATT.withEmission(1.15f).withoutShadow();
  private static final List<Block> BLOCKS =
      List.of(
          new Block(-0.5f, 1.7f, 0.45f, 0.62f, Color.rgb(0x4aa8ff)),
          new Block(0.55f, 1.8f, -0.1f, 0.52f, Color.rgb(0xffc24d)),
          new Block(-0.25f, 2.5f, -0.3f, 0.44f, Color.rgb(0x6fd66a)),
          new Block(0.6f, 2.95f, 0.1f, 0.3f, Color.rgb(0xff6f91)),
          new Block(-0.1f, 3.3f, 0.1f, 0.2f, Color.rgb(0xf4f1ea)));

  private record Block(float x, float y, float z, float size, Color color) {}

  private final Lighting lighting =
      new Lighting(
          NIGHT,
          Color.rgb(0x6874a0),
          Color.rgb(0x6a4030),
          new Vector3f(-0.25f, 0.85f, 0.55f),
          Color.rgb(0xffeeda),
          0.85f);
  private final Particles sparks =
      Particles.stream(40, 3)
          .withBox(1.9f, 0.1f, 1.9f)
          .withVelocity(0, 1, 0)
          .withScatter(0.2f, 0.3f)
          .withColors(Color.rgb(0xffc060), EMBER)
          .withSizes(0.05f, 0.015f)
          .withGlow(2.5f);
  private final MeshData body = body();
  private final MeshData coil = coil();
  private final MeshData block = Shape.box(1, 1, 1, 0.1f).mesh();
  private final Matrix4f transform = new Matrix4f();

  /** Stands still at every whole number of {@code hops}. */
  void describe(Scene scene, float hops) {
    // The camera aims to the left of the hotplate, which leaves that side to the words.
    float aside = 1.62f * scene.canvas().width() / scene.canvas().height();
    Vector3f target = new Vector3f(-aside, 1.15f, 0).rotateY((float) Math.toRadians(YAW_DEGREES));
    scene.view(Camera.orbit(target, 15, YAW_DEGREES, 24, 24));
    scene.lighting(lighting);
    scene.light(0, 1.1f, 0, 2.1f, Color.rgb(0xff8a30), 1.1f);
    scene.draw(body, Material.MATT, transform.identity());
    scene.draw(coil, GLOWING, transform);
    float phase = hops - (float) Math.floor(hops);
    float turns = hops - phase + Ease.IN_OUT.apply(phase);
    scene.particles(sparks, transform.translation(0, 0.85f, 0), turns * 0.3, 1);
    for (int i = 0; i < BLOCKS.size(); i++) {
      Block b = BLOCKS.get(i);
      transform
          .translation(b.x, b.y + 4 * phase * (1 - phase) * (0.14f + 0.04f * i), b.z)
          .rotateXYZ(0.35f + i, 0.5f * i, 0.3f)
          .rotateY(turns * (float) Math.PI / 2)
          .scale(b.size);
      scene.draw(block, Material.GLOSSY, transform, b.color);
    }
  }

  private static MeshData body() {
    Color dark = Color.rgb(0x23262f);
    Shape dial =
        Shape.cylinder(0.17f, 0.14f, 16)
            .colored(dark)
            .plus(Shape.box(0.05f, 0.05f, 0.3f, 0.015f).at(0, 0.08f, 0).colored(Color.WHITE));
    return Shape.of(
            Shape.box(2.9f, 0.56f, 2.9f, 0.12f).at(0, 0.38f, 0).colored(Color.rgb(0xe6ddcb)),
            Shape.cylinder(0.2f, 0.14f, 12).at(1.1f, 0.05f, 1.1f).around(4).colored(dark),
            Shape.cylinder(1.2f, 0.08f, 40).at(0, 0.68f, 0).colored(dark),
            Shape.torus(1.22f, 0.05f, 40, 6).at(0, 0.7f, 0).colored(Color.rgb(0xaab1c0)),
            dial.turnedY(-40).turnedX(90).at(-0.8f, 0.38f, 1.5f),
            dial.turnedY(55).turnedX(90).at(-0.25f, 0.38f, 1.5f),
            Shape.lathe(48, 2.2f, -0.3f, 2.3f, -0.22f, 2.3f, -0.1f, 2.2f, -0.02f)
                .colored(Color.rgb(0x2f3855)))
        .mesh();
  }

  private static MeshData coil() {
    Shape coil = Shape.sphere(0.07f, 10).at(0.9f, 0.38f, 1.45f);
    for (int ring = 0; ring < 4; ring++) {
      coil = coil.plus(Shape.torus(0.24f + 0.26f * ring, 0.05f, 20 + 6 * ring, 6).at(0, 0.77f, 0));
    }
    return coil.colored(Color.rgb(0xff6a08)).mesh();
  }
}
