package hotplate.render;

import static hotplate.render.Studio.ABOVE;
import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.blue;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.distance;
import static hotplate.render.Studio.green;
import static hotplate.render.Studio.ground;
import static hotplate.render.Studio.red;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LightingTest {
  private static final MeshData FLOOR = Shape.plane(40, 24).mesh();
  private static final Material GREY = Material.MATT.withColor(Color.rgb(0xa0a0a0));

  @RegisterExtension final Studio studio = new Studio();

  private Picture fromAbove(Quality quality, Lighting lighting, Consumer<Scene> more) {
    return studio.shoot(
        quality,
        scene -> {
          scene.view(ABOVE);
          scene.lighting(lighting);
          more.accept(scene);
        });
  }

  private static Lighting sunFrom(float x, float y) {
    return DARK.withSun(new Vector3f(x, y, 0), Color.WHITE, 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void coloursComeOutAsPaintedAndLightAddsLinearly(Quality quality) {
    Consumer<Scene> floors =
        scene -> {
          scene.draw(
              CUBE,
              Material.MATT.withColor(Color.rgb(0x10c080)),
              new Matrix4f().translate(-5, 0, 0).scale(3));
          scene.draw(
              CUBE,
              Material.MATT,
              new Matrix4f().translate(5, 0, 0).scale(-3, 3, 3),
              Color.rgb(0xc80440));
        };
    Picture full = fromAbove(quality, sunFrom(0, 1), floors);
    Picture half = fromAbove(quality, sunFrom((float) Math.sqrt(3), 1), floors);

    assertNear(ground(full, -5, 0), 0x10c080);
    assertNear(ground(full, 5, 0), 0xc80440);
    assertNear(ground(half, -5, 0), 0x098c5c);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "MEDIUM", "HIGH"})
  void aShadowFallsAwayFromTheSun(Quality quality) {
    Picture picture =
        fromAbove(
            quality,
            sunFrom(-1, 1),
            scene -> {
              scene.draw(FLOOR, GREY, ORIGIN);
              scene.draw(CUBE, GREY, new Matrix4f().translate(0, 6, -4).scale(2));
              scene.draw(CUBE, GREY.withoutShadow(), new Matrix4f().translate(0, 6, 4).scale(2));
              scene.draw(CUBE, GREY, new Matrix4f().translate(-30, 20, 0).scale(2));
            });

    assertNear(ground(picture, 6, -4), 0);
    assertThat(
            List.of(
                ground(picture, -6, -4),
                ground(picture, 6, -2),
                ground(picture, 6, 4),
                ground(picture, 15, 8)))
        .allSatisfy(lit -> assertNear(lit, 0x888888));
    assertThat(ground(picture, -10, 0))
        .as("the shadow of a cube out of sight")
        .isEqualTo(Color.BLACK);
  }

  @Test
  void shadowsHaveSoftEdges() {
    Camera close = new Camera(new Vector3f(0, 12, 9), new Vector3f(), 60);
    ToIntFunction<Quality> penumbra =
        quality ->
            (int)
                count(
                    studio.shoot(
                        quality,
                        scene -> {
                          scene.view(close);
                          scene.lighting(sunFrom(0, 1));
                          scene.draw(Shape.plane(90, 90).mesh(), GREY, ORIGIN);
                          scene.draw(CUBE, GREY, new Matrix4f().translate(0, 14, 0).scale(6, 1, 6));
                        }),
                    pixel -> red(pixel) > 20 && red(pixel) < 150);

    assertThat(penumbra.applyAsInt(Quality.HIGH)).isGreaterThan(120);
    assertThat(penumbra.applyAsInt(Quality.MINIMAL)).isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void eachOfManyPointLightsLightsItsOwnPatch(Quality quality) {
    Picture picture =
        fromAbove(
            quality,
            DARK,
            scene -> {
              scene.draw(FLOOR, GREY, ORIGIN);
              for (int i = 0; i < 120; i++) {
                int row = i / 15;
                scene.light(
                    i % 15 * 2 - 14,
                    0.3f,
                    row * 2 - 7,
                    0.9f,
                    Color.rgb(i % 2 == 0 ? 0xff0000 : 0xff),
                    1);
              }
            });

    for (int i = 0; i < 120; i++) {
      int row = i / 15;
      Color lit = ground(picture, i % 15 * 2 - 14, row * 2 - 7);
      assertThat((red(lit) - blue(lit)) * (i % 2 == 0 ? 1 : -1))
          .as("light %d", i)
          .isGreaterThan(150);
      assertNear(ground(picture, i % 15 * 2 - 13, row * 2 - 6), 0);
    }
  }

  @Test
  void litVerticesLookLikeLitPixels() {
    Consumer<Scene> lamp =
        scene -> {
          for (int i = 0; i < 400; i++) {
            int row = i / 20;
            scene.draw(CUBE, GREY, new Matrix4f().translate(i % 20 - 10, -0.5f, row - 10));
          }
          scene.light(0, 2, 0, 8, Color.rgb(0xffc080), 0.8f);
        };
    Picture vertices = fromAbove(Quality.MINIMAL, DARK, lamp);
    Picture pixels = fromAbove(Quality.HIGH, DARK, lamp);

    for (int x = 0; x < 9; x++) {
      assertThat(distance(ground(vertices, x, 0), ground(pixels, x, 0))).isLessThan(10);
    }
    assertThat(red(ground(vertices, 0, 0))).isGreaterThan(150);
  }

  @Test
  void pastTheLimitTheNearestLightsAreKept() {
    Picture picture =
        fromAbove(
            Quality.HIGH,
            DARK,
            scene -> {
              scene.draw(FLOOR, GREY, ORIGIN);
              for (int i = 0; i < Scene.MAX_LIGHTS_PER_VIEW; i++) {
                scene.light(14, 0.3f, 0, 0.5f, Color.WHITE, 0.001f);
              }
              scene.light(0, 0.3f, 0, 1, Color.WHITE, 1);
            });

    assertThat(red(ground(picture, 0, 0))).isGreaterThan(150);
  }

  @Test
  void glossGivesAHighlight() {
    Function<Material, Color> middle =
        material ->
            ground(
                fromAbove(
                    Quality.HIGH, sunFrom(0, 1), scene -> scene.draw(FLOOR, material, ORIGIN)),
                0,
                0);

    assertThat(red(middle.apply(GREY.withGloss(0.9f)))).isGreaterThan(red(middle.apply(GREY)) + 50);
  }

  @Test
  void onlyLightBrighterThanWhiteBloomsAndItKeepsItsHue() {
    Picture picture =
        fromAbove(
            Quality.HIGH,
            DARK,
            scene -> {
              Material orange = Material.MATT.withColor(Color.rgb(0xff8000));
              scene.draw(
                  CUBE, orange.withEmission(6), new Matrix4f().translate(-10, 0, 0).scale(2));
              scene.draw(CUBE, orange.withEmission(1), new Matrix4f().translate(12, 0, 0).scale(2));
            });

    assertThat(red(ground(picture, -8.3, 0))).isGreaterThan(60);
    assertNear(ground(picture, 13.7, 0), 0);
    assertThat(green(ground(picture, -10, 0))).isBetween(128, 200);
  }

  @ParameterizedTest
  @CsvSource({"MINIMAL, false", "LOW, true", "HIGH, true"})
  void slantedEdgesAreSmoothed(Quality quality, boolean smoothed) {
    Picture picture =
        fromAbove(
            quality,
            DARK,
            scene ->
                scene.draw(
                    CUBE, GREY.withEmission(1), new Matrix4f().rotateY(0.4f).scale(9, 0.01f, 9)));

    assertThat(count(picture, pixel -> red(pixel) > 15 && red(pixel) < 145) > 150)
        .isEqualTo(smoothed);
  }
}
