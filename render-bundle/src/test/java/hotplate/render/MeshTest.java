package hotplate.render;

import static hotplate.render.Studio.ABOVE;
import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.HEIGHT;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.WIDTH;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.blue;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.green;
import static hotplate.render.Studio.ground;
import static hotplate.render.Studio.red;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.MaterialShader;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.shaders.ShaderCompiler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MeshTest {
  private static final Material UNLIT = Material.MATT.withEmission(1);

  @RegisterExtension final Studio studio = new Studio();

  private Picture unlit(Quality quality, Consumer<Scene> more) {
    return studio.shoot(
        quality,
        scene -> {
          scene.view(ABOVE);
          scene.lighting(DARK);
          more.accept(scene);
        });
  }

  private static Matrix4f slab(float x, float y, float z) {
    return new Matrix4f().translate(x, y, z).scale(4, 0.1f, 4);
  }

  @Test
  void theNearerMeshWinsInAnyOrder() {
    Picture picture =
        unlit(
            Quality.MINIMAL,
            scene -> {
              scene.draw(CUBE, UNLIT, slab(0, 1, 0), Color.rgb(0xc00000));
              scene.draw(CUBE, UNLIT, slab(2, 0, 0), Color.rgb(0x00c000));
            });

    assertNear(ground(picture, 1, 0), 0xc00000);
    assertNear(ground(picture, 3, 0), 0x00c000);
  }

  @Test
  void seeThroughMeshesBlendFromFarToNear() {
    Picture picture =
        unlit(
            Quality.MINIMAL,
            scene -> {
              scene.draw(CUBE, UNLIT, slab(0, 2, 0), new Color(0x80c00000));
              scene.draw(CUBE, UNLIT, slab(0, 1, 0), new Color(0x8000c000));
              scene.draw(CUBE, UNLIT, slab(0, 0, 0), Color.rgb(0x0000c0));
            });

    assertNear(ground(picture, 0, 0), 0x603030);
  }

  @ParameterizedTest
  @CsvSource({"2000, 160", "20000, 200"})
  void instancesShareADrawAndThoseOutOfSightAreCulled(int count, int mostDrawn) {
    Picture picture =
        unlit(
            Quality.MINIMAL,
            scene -> {
              for (int i = 0; i < count; i++) {
                scene.draw(
                    CUBE,
                    UNLIT,
                    new Matrix4f().translate(i / 4f - 100, -0.5f, 0),
                    Color.rgb(0x808080));
              }
            });
    FrameStatistics frame = studio.screen(Quality.MINIMAL).statistics();

    assertThat(frame.instances()).isEqualTo(count);
    assertThat(frame.drawnInstances()).isBetween(128, mostDrawn);
    assertThat(frame.drawCalls()).isEqualTo(1);
    assertNear(picture.pixel(0, 90), 0x808080);
    assertNear(picture.pixel(319, 90), 0x808080);
  }

  @Test
  void anEmptyMeshOrABrokenTransformHarmsNothingElse() {
    var empty = new MeshData(new float[0], new float[0], new float[0], new float[0], new int[0]);
    Picture picture =
        studio.shoot(
            Quality.LOW,
            scene -> {
              scene.view(ABOVE);
              scene.lighting(DARK.withSun(new Vector3f(0, 1, 0), Color.WHITE, 1));
              scene.draw(empty, Material.MATT, ORIGIN);
              scene.draw(CUBE, Material.MATT, new Matrix4f().translate(Float.NaN, 0, 0));
              scene.draw(CUBE, Material.MATT, new Matrix4f().scale(0));
              scene.draw(CUBE, Material.MATT, slab(5, 0, 0), Color.rgb(0x808080));
            });

    assertNear(ground(picture, 5, 0), 0x808080);
  }

  @Test
  void aTextureIsDrawnUprightInItsOwnColoursAndFollowsAnEdit() {
    var square =
        new MeshData(
            new float[] {-8, 0, -8, 8, 0, -8, 8, 0, 8, -8, 0, 8},
            new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0},
            new float[0],
            new float[] {0, 0, 1, 0, 1, 1, 0, 1},
            new int[] {0, 2, 1, 0, 3, 2});
    Consumer<Scene> floor =
        scene -> scene.draw(square, UNLIT.withTexture("test:quarters.png"), ORIGIN);
    studio
        .content()
        .put("test:quarters.png", Pngs.quarters(0xc04000, 0x0040c0, 0x40c000, 0x808080));
    Picture picture = unlit(Quality.MINIMAL, floor);

    assertNear(ground(picture, -4, -4), 0xc04000);
    assertNear(ground(picture, 4, -4), 0x0040c0);
    assertNear(ground(picture, -4, 4), 0x40c000);

    studio.content().put("test:quarters.png", Pngs.quarters(0x102030, 0, 0, 0));
    assertNear(ground(unlit(Quality.MINIMAL, floor), -4, -4), 0x102030);
  }

  @Test
  void aMissingModelIsAnObviousPlaceholder() {
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            scene -> {
              scene.view(ABOVE);
              scene.model("test:absent.glb", new Matrix4f().scale(8), Color.WHITE);
            });

    assertThat(count(picture, pixel -> red(pixel) > 180 && blue(pixel) > 150 && green(pixel) < 60))
        .isGreaterThan(1000);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void aGameBringsItsOwnShader(Quality quality, @TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("tide.frag"),
            """
            #version 450
            #include <hotplate/material.glsl>
            void material(inout Surface surface) {
              surface.emission = surface.position.x < surface.seconds ? vec3(0.216, 0, 0) : vec3(0, 0, 0.216);
            }
            """);
    MaterialShader shader;
    try (var compiler = new ShaderCompiler()) {
      shader = MaterialShader.of("tide.frag", compiler.compile(source));
    }
    Picture picture =
        unlit(
            quality,
            scene -> {
              scene.time(5);
              scene.draw(CUBE, Material.MATT.withShader(shader), slab(5, 0, 0));
              scene.draw(CUBE, UNLIT, slab(-5, 0, 0), Color.rgb(0x008000));
            });

    assertNear(ground(picture, 4, 0), 0x800000);
    assertNear(ground(picture, 6, 0), 0x000080);
    assertNear(ground(picture, -5, 0), 0x008000);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void aShaderOfTheFirstReleaseLooksAsItWouldIfBuiltToday(Quality quality) throws Exception {
    List<MaterialShader> shaders =
        new ArrayList<>(List.of(MaterialShader.load(MeshTest.class, "tide-1.0.0.frag")));
    try (var compiler = new ShaderCompiler()) {
      shaders.add(
          MaterialShader.of(
              "today", compiler.compile(Path.of("src/test/resources/shaders/tide-1.0.0.frag"))));
    }
    List<Picture> pictures = new ArrayList<>();
    for (MaterialShader shader : shaders) {
      pictures.add(
          studio.shoot(
              quality,
              scene -> {
                scene.view(ABOVE);
                scene.time(5);
                scene.light(-6, 2, 0, 6, Color.WHITE, 0.5f);
                scene.draw(
                    CUBE, Material.SATIN.withShader(shader), new Matrix4f().scale(30, 1, 16));
                scene.draw(CUBE, Material.MATT, new Matrix4f().translation(0, 4, 0).scale(3));
              }));
    }

    assertThat(shaders.get(0)).isNotEqualTo(shaders.get(1));
    assertThat(red(ground(pictures.get(0), 4, -7)))
        .isGreaterThan(blue(ground(pictures.get(0), 4, -7)) + 100);
    List<Color> then = Studio.pixels(pictures.get(0));
    List<Color> now = Studio.pixels(pictures.get(1));
    assertThat(
            IntStream.range(0, now.size())
                .map(i -> Studio.distance(then.get(i), now.get(i)))
                .max()
                .orElseThrow())
        .isLessThanOrEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"LOW, 2", "LOW, 3", "HIGH, 4"})
  void eachViewShowsItsOwnCameraAndInterface(Quality quality, int views) {
    int[] colors = {0xc00000, 0x00c000, 0x0000c0, 0xc0c000};
    Picture picture =
        studio.shoot(
            quality,
            scene -> {
              scene.lighting(DARK);
              for (int i = 0; i < views; i++) {
                View view =
                    scene.view(
                        Camera.orbit(new Vector3f(100 * i, 0, 0), 10 + 20 * i, 0, 60, 40),
                        Viewport.split(i, views));
                scene.draw(CUBE, UNLIT, slab(100 * i, 0, 0), Color.rgb(colors[i]));
                view.canvas().panel(0, 0, 9999, 40, 0, Color.rgb(colors[3 - i]));
              }
            });

    for (int i = 0; i < views; i++) {
      Viewport part = Viewport.split(i, views);
      int x = (int) (WIDTH * (part.x() + part.width() / 2));
      assertNear(picture.pixel(x, (int) (HEIGHT * (part.y() + part.height() / 2))), colors[i]);
      assertNear(picture.pixel(x, (int) (HEIGHT * part.y()) + 4), colors[3 - i]);
    }
  }

  @Test
  void oneViewsEffectsStayOutOfTheNext() {
    Picture picture =
        studio.shoot(
            Quality.HIGH,
            scene -> {
              scene.lighting(DARK);
              scene.view(ABOVE, Viewport.split(0, 2)).vignette(Color.rgb(0xff0000));
              scene.view(Camera.orbit(new Vector3f(500, 0, 0), 5, 0, 60, 40), Viewport.split(1, 2));
              scene.draw(CUBE, UNLIT.withEmission(20), slab(7, 0, 0));
            });

    assertThat(red(picture.pixel(1, 1)) - green(picture.pixel(1, 1))).isGreaterThan(100);
    assertThat(green(picture.pixel(158, 60))).isGreaterThan(20);
    assertNear(picture.pixel(161, 90), 0);
  }
}
