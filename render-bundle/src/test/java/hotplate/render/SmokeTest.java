package hotplate.render;

import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.blue;
import static hotplate.render.Studio.green;
import static hotplate.render.Studio.pixels;
import static hotplate.render.Studio.red;
import static hotplate.render.Studio.seen;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.QuantityView;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Smoke;
import hotplate.api.scene.Viewport;
import hotplate.api.shape.Shape;
import hotplate.gpu.GpuBuffer;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Two rooms 4 m square, with a wall of one cell between them. The west one is full of smoke, and
 * has a hole in its west wall.
 */
class SmokeTest {
  private static final int COLUMNS = 34;
  private static final int ROWS = 16;
  private static final float CELL_METRES = 0.25f;
  private static final MeshData FLOOR = Shape.plane(20, 8).at(4, 0, 2).mesh();
  private static final MeshData POST = Shape.box(0.8f, 2, 0.8f).at(2, 1, 0.8f).mesh();
  private static final Material GREY = Material.MATT.withColor(Color.rgb(0x808080)).withEmission(1);
  private static final Color GREEN = Color.rgb(0x00ff00);
  private static final Camera ABOVE = Camera.orbit(new Vector3f(3, 0, 2), 40, 0, 89, 14);
  private static final Lighting OVERCAST =
      DARK.withAmbient(Color.WHITE, Color.WHITE).withSun(new Vector3f(0, 1, 0), Color.WHITE, 0);

  private static final QuantityView.InMemory WEST_ROOM =
      out -> {
        for (int at = 0; at < COLUMNS * ROWS; at++) {
          out.putFloat(4 * at, at % COLUMNS < 17 ? 4 : 0);
        }
      };

  /** The hole's face has this wind. */
  private record Rooms(float draught) implements AirView.InMemory {
    @Override
    public int width() {
      return COLUMNS;
    }

    @Override
    public int height() {
      return ROWS;
    }

    @Override
    public void copyTo(ByteBuffer gases, ByteBuffer wind, ByteBuffer cells) {
      for (int at = 0; at < COLUMNS * ROWS; at++) {
        int x = at % COLUMNS;
        boolean byHole = at / COLUMNS >= 10 && at / COLUMNS < 14;
        gases.putFloat(8 * at, x < 17 ? 1 : 0).putFloat(8 * at + 4, 0);
        wind.putFloat(8 * at, x == 1 && byHole ? draught : 0).putFloat(8 * at + 4, 0);
        Cell cell = x == 0 && byHole ? Cell.SPACE : x == 0 || x == 17 ? Cell.SOLID : Cell.AIR;
        cells.put(at, cell.code());
      }
    }
  }

  @RegisterExtension final Studio studio = new Studio();

  private Picture shoot(Quality quality, Consumer<Scene> more) {
    return studio.shoot(
        quality,
        scene -> {
          scene.view(ABOVE);
          scene.lighting(OVERCAST);
          List.of(FLOOR, POST).forEach(mesh -> scene.draw(mesh, GREY, ORIGIN));
          more.accept(scene);
        });
  }

  private static Smoke smoke(float draught, QuantityView densities) {
    return Smoke.of(new Rooms(draught), CELL_METRES).showing(densities, GREEN, 1);
  }

  private static int greenness(Picture picture, float x, float y, float z) {
    Color color = seen(picture, ABOVE, Viewport.FULL, x, y, z);
    return green(color) - red(color);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void itFillsItsRoomAndStreamsOutOfAHoleButPassesNoWall(Quality quality) {
    Picture picture = shoot(quality, scene -> scene.smoke(smoke(-17, WEST_ROOM)));

    assertThat(greenness(picture, 2.5f, 1, 2.5f)).isGreaterThan(80);
    assertThat(greenness(picture, -1, 1, 3)).as("before the hole").isGreaterThan(40);
    assertThat(greenness(picture, -1, 1, 0.5f)).as("beside the hole").isZero();
    assertThat(greenness(picture, 4.8f, 1, 2)).as("beyond the wall").isZero();
    assertThat(greenness(picture, 2, 2, 0.8f)).as("on what stands out of it").isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void itShowsTogetherWithTheAirOverlay(Quality quality) {
    Consumer<Scene> tint = scene -> scene.air(AirOverlay.of(new Rooms(0), CELL_METRES));
    Picture both = shoot(quality, tint.andThen(scene -> scene.smoke(smoke(0, WEST_ROOM))));

    assertThat(greenness(both, 2.5f, 1, 2.5f)).isGreaterThan(80);
    assertThat(seen(both, ABOVE, Viewport.FULL, 6.5f, 0, 2))
        .as("the airless room")
        .isEqualTo(seen(shoot(quality, tint), ABOVE, Viewport.FULL, 6.5f, 0, 2))
        .isNotEqualTo(seen(shoot(quality, scene -> {}), ABOVE, Viewport.FULL, 6.5f, 0, 2));
  }

  @Test
  void nothingStreamsOutWhereTheWindBlowsIn() {
    Picture picture = shoot(Quality.LOW, scene -> scene.smoke(smoke(3, WEST_ROOM)));

    assertThat(greenness(picture, -1, 1, 3)).isZero();
  }

  @Test
  void itMovesWithTimeAloneAndRemembersNoFrame() {
    IntFunction<Picture> at =
        tenths ->
            shoot(
                Quality.LOW,
                scene -> {
                  scene.time(tenths / 10.0);
                  scene.smoke(smoke(-17, WEST_ROOM));
                });
    Picture first = at.apply(20);

    assertThat(pixels(at.apply(25))).isNotEqualTo(pixels(first));
    assertThat(pixels(at.apply(20))).isEqualTo(pixels(first));
  }

  @Test
  void noSmokeLeavesThePictureAsItWas() {
    QuantityView.InMemory clear = out -> out.put(0, new byte[4 * COLUMNS * ROWS]);
    Smoke none = smoke(-17, QuantityView.NONE).showing(clear, GREEN, 1);

    assertThat(pixels(shoot(Quality.LOW, scene -> scene.smoke(none))))
        .isEqualTo(pixels(shoot(Quality.LOW, scene -> {})));
  }

  @Test
  void aSolversOwnBufferOfPairsGivesTheSamePicture() {
    try (GpuBuffer pairs =
        studio
            .device()
            .createBuffer(
                8L * COLUMNS * ROWS, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Memory.UPLOAD)) {
      for (int at = 0; at < COLUMNS * ROWS; at++) {
        pairs.mapped().putFloat(8 * at, 9).putFloat(8 * at + 4, at % COLUMNS < 17 ? 4 : 0);
      }
      var onDevice = new QuantityView.OnDevice(pairs.handle(), 1, 2);
      Picture own = shoot(Quality.LOW, scene -> scene.smoke(smoke(-17, onDevice)));
      Picture copied = shoot(Quality.LOW, scene -> scene.smoke(smoke(-17, WEST_ROOM)));

      for (float x = -2; x < 8; x += 0.5f) {
        assertThat(greenness(own, x, 1, 3)).isCloseTo(greenness(copied, x, 1, 3), within(2));
      }
    }
  }

  @Test
  void anOrthographicViewSeesItToo() {
    Picture picture =
        studio.shoot(
            Quality.LOW,
            scene -> {
              scene.view(OrthographicCamera.orbit(new Vector3f(2.2f, 1, 2), 45, 35, 12));
              scene.lighting(OVERCAST);
              scene.smoke(smoke(0, WEST_ROOM));
            });

    assertThat(green(picture.pixel(picture.width() / 2, picture.height() / 2))).isGreaterThan(80);
    assertNear(picture.pixel(2, 2), 0);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void theOverlayTakesOtherColoursAndAQuantity(Quality quality) {
    var overlay = AirOverlay.of(new Rooms(0), CELL_METRES);
    List<AirTint> tints =
        List.of(
            AirTint.THIN_AIR.withColor(Color.rgb(0x0000ff)),
            AirTint.STALE_AIR,
            AirTint.of(WEST_ROOM, 1, 3, GREEN));
    Picture picture = shoot(quality, scene -> scene.air(overlay, tints));

    Color airless = seen(picture, ABOVE, Viewport.FULL, 6.5f, 0, 2);
    assertThat(blue(airless) - green(airless)).isGreaterThan(45);
    assertThat(green(airless)).isEqualTo(red(airless));
    assertThat(greenness(picture, 2.5f, 0, 2.5f)).isGreaterThan(40);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void aTintWithoutItsPatternIsEven(Quality quality) {
    var overlay = AirOverlay.of(new Rooms(0), CELL_METRES);
    AirTint tint = AirTint.THIN_AIR.withoutPattern().withColor(GREEN.withAlpha(0.5f));
    Picture picture = shoot(quality, scene -> scene.air(overlay, List.of(tint)));

    int first = green(seen(picture, ABOVE, Viewport.FULL, 6, 0, 2));
    assertThat(greenness(picture, 6, 0, 2)).isGreaterThan(100);
    for (int step = 1; step < 10; step++) {
      assertThat(green(seen(picture, ABOVE, Viewport.FULL, 6 + step * 0.1f, 0, 2)))
          .isBetween(first - 2, first + 2);
    }
  }

  @Test
  void aFourthTintIsRefused() {
    assertThatThrownBy(() -> AirTint.checked(Collections.nCopies(4, AirTint.THIN_AIR)))
        .hasMessageContaining("3 tints");
  }
}
