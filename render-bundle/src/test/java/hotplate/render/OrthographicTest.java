package hotplate.render;

import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.ground;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Both cameras show ten pixels a metre. */
class OrthographicTest {
  private static final OrthographicCamera ABOVE =
      OrthographicCamera.orbit(new Vector3f(), 0, 90, 18);
  private static final OrthographicCamera FRONT = OrthographicCamera.centredOn(0, 0, 18);
  private static final Color GREY = Color.rgb(0x808080);
  private static final Lighting EVEN = DARK.withAmbient(GREY, GREY);
  private static final MeshData FLOOR = Shape.plane(40, 40).mesh();

  @RegisterExtension final Studio studio = new Studio();

  @Test
  void aThingHasOneSizeAtAnyDistance() {
    var label = new Vector2f();
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            scene -> {
              scene.lighting(EVEN);
              assertThat(scene.view(FRONT).project(8, 4.5f, -70, label)).isTrue();
              scene.draw(CUBE, Material.MATT, new Matrix4f().translation(-10, 5, 100).scale(2));
              scene.draw(CUBE, Material.MATT, new Matrix4f().translation(10, -5, -100).scale(2));
            });

    assertThat(count(picture, color -> !color.equals(Color.BLACK))).isEqualTo(2 * 20 * 20);
    assertNear(picture.pixel(50, 30), 0x808080);
    assertNear(picture.pixel(269, 149), 0x808080);
    assertThat(label.distance(960, 180)).isLessThan(0.01f);
  }

  @Test
  void shadowsFallToTheCornersOfTheView() {
    Picture picture =
        studio.shoot(
            Quality.HIGH,
            scene -> {
              scene.lighting(DARK.withSun(new Vector3f(1, 1, 0), GREY, (float) Math.sqrt(2)));
              scene.view(ABOVE);
              scene.draw(FLOOR, Material.MATT.withoutShadow(), ORIGIN);
              scene.draw(CUBE, Material.MATT, new Matrix4f().translation(-11, 3, -7));
              scene.draw(CUBE, Material.MATT, new Matrix4f().translation(17, 3, 7));
            });

    assertNear(ground(picture, -14, -7), 0);
    assertNear(ground(picture, 14, 7), 0);
    assertNear(ground(picture, 14, 5), 0x808080);
  }

  @Test
  void aPointLightReachesAsFarAsUnderACameraWithPerspective() {
    Consumer<Scene> lamp =
        scene -> {
          scene.lighting(DARK);
          scene.draw(FLOOR, Material.MATT, ORIGIN);
          scene.light(11, 1, -4, 4, Color.WHITE, 0.5f);
        };
    Picture deep = studio.shoot(Quality.MINIMAL, lamp.andThen(scene -> scene.view(Studio.ABOVE)));
    Picture flat = studio.shoot(Quality.MINIMAL, lamp.andThen(scene -> scene.view(ABOVE)));

    assertThat(Studio.red(ground(flat, 13.5, -4))).isGreaterThan(50);
    List<Color> expected = Studio.pixels(deep);
    List<Color> actual = Studio.pixels(flat);
    for (int i = 0; i < expected.size(); i += 7) {
      assertNear(actual.get(i), expected.get(i).argb());
    }
  }

  @Test
  void shapesShowATextureUpright() {
    studio.content().put("s:assets/uv.png", Pngs.quarters(0xff0000, 0x00ff00, 0x0000ff, 0xffffff));
    List<Shape> facingFront =
        List.of(
            Shape.box(2, 2, 2),
            Shape.box(2, 2, 2, 0.2f).turnedY(90),
            Shape.box(2, 2, 2).turnedY(180),
            Shape.box(2, 2, 2).turnedX(90),
            Shape.plane(2, 2).turnedX(90),
            Shape.sphere(1, 16).faceted(),
            Shape.cylinder(1, 2, 16),
            Shape.cylinder(1, 2, 16).turnedX(90),
            Shape.extrusion(1, -1, -1, 1, -1, 1, 1, -1, 1).turnedX(90),
            Shape.plane(4, 4).tiled(2, 2).turnedX(90).at(1, -1, 0));
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            scene -> {
              scene.lighting(EVEN);
              scene.view(FRONT);
              for (int i = 0; i < facingFront.size(); i++) {
                Material textured = Material.MATT.withTexture("s:assets/uv.png");
                scene.draw(facingFront.get(i).at(3 * i - 14, 0, 0).mesh(), textured, ORIGIN);
              }
            });

    for (int i = 0; i < facingFront.size(); i++) {
      assertNear(picture.pixel(15 + 30 * i, 85), 0x800000);
      assertNear(picture.pixel(25 + 30 * i, 85), 0x008000);
      assertNear(picture.pixel(15 + 30 * i, 95), 0x000080);
      assertNear(picture.pixel(25 + 30 * i, 95), 0x808080);
    }
  }
}
