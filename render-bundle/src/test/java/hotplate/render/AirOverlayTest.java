package hotplate.render;

import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.blue;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.green;
import static hotplate.render.Studio.pixels;
import static hotplate.render.Studio.red;
import static hotplate.render.Studio.seen;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.Viewport;
import hotplate.api.shape.Shape;
import hotplate.gpu.GpuBuffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Three rooms in a row, 4 m square with walls 1 m thick: airless, fresh and stale. */
class AirOverlayTest {
  private static final int COLUMNS = 56;
  private static final int ROWS = 16;
  private static final float CELL_METRES = 0.25f;
  private static final MeshData FLOOR = Shape.plane(14, 4).at(7, 0, 2).mesh();
  private static final MeshData WALL = Shape.box(1, 1.5f, 4).at(4.5f, 0.75f, 2).mesh();
  private static final MeshData DOOR = Shape.box(0.2f, 1.5f, 4).at(9.5f, 0.75f, 2).mesh();
  private static final Material GREY = Material.MATT.withColor(Color.rgb(0x808080)).withEmission(1);
  private static final Camera WEST = Camera.orbit(new Vector3f(4.5f, 0, 2), 16, -60, 55, 40);
  private static final Camera EAST = Camera.orbit(new Vector3f(7, 0, 2), 18, 70, 55, 40);
  private static final Viewport LEFT = Viewport.split(0, 2);
  private static final Viewport RIGHT = Viewport.split(1, 2);

  private static final class Rooms implements AirView.InMemory {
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
        int metre = at % COLUMNS / 4;
        boolean wall = metre % 5 == 4;
        gases
            .putFloat(8 * at, wall || metre < 4 ? 0 : 1)
            .putFloat(8 * at + 4, metre > 9 ? 0.7f : 0);
        wind.putFloat(8 * at, metre > 4 && metre < 9 ? 6 : 0).putFloat(8 * at + 4, 0);
        cells.put(at, (byte) (0xf0 | (wall ? Cell.SOLID : Cell.AIR).code()));
      }
    }
  }

  /** Fresh air but for one cell. */
  private record Puff(int airless) implements AirView.InMemory {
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
      new Rooms().copyTo(gases, wind, cells);
      for (int at = 0; at < COLUMNS * ROWS; at++) {
        gases.putFloat(8 * at, at == airless || at % COLUMNS / 4 % 5 == 4 ? 0 : 1);
        gases.putFloat(8 * at + 4, 0);
      }
    }
  }

  @RegisterExtension final Studio studio = new Studio();

  private Picture shoot(Quality quality, AirOverlay overlay) {
    return studio.shoot(
        quality,
        scene -> {
          scene.view(WEST, LEFT);
          scene.view(EAST, RIGHT);
          scene.lighting(DARK);
          List.of(FLOOR, WALL, DOOR).forEach(mesh -> scene.draw(mesh, GREY, ORIGIN));
          scene.air(overlay);
        });
  }

  private GpuBuffer buffer(int cellBytes) {
    return studio
        .device()
        .createBuffer(
            (long) cellBytes * COLUMNS * ROWS,
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
            GpuBuffer.Memory.UPLOAD);
  }

  private static void assertRed(Color color) {
    assertThat(red(color) - Math.max(green(color), blue(color))).as("%s", color).isGreaterThan(45);
  }

  private static void assertViolet(Color color) {
    assertThat(blue(color) - green(color)).as("%s", color).isGreaterThan(8);
  }

  @ParameterizedTest
  @EnumSource(names = {"MINIMAL", "LOW", "HIGH"})
  void anAirlessRoomIsRedAndItsNeighbourAndTheWallBetweenAreNot(Quality quality) {
    Picture picture = shoot(quality, AirOverlay.of(new Rooms(), CELL_METRES));

    Map.of(WEST, LEFT, EAST, RIGHT)
        .forEach(
            (camera, part) -> {
              assertRed(seen(picture, camera, part, 1.5f, 0, 2));
              assertNear(seen(picture, camera, part, 7, 0, 2), 0x808080);
              assertNear(seen(picture, camera, part, 4.5f, 1.5f, 2), 0x808080);
              assertViolet(seen(picture, camera, part, 12, 0, 2));
            });
    assertNear(picture.pixel(2, 2), 0);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void wallsAndDoorsTakeTheAirInFrontOfThem(Quality quality) {
    Picture picture = shoot(quality, AirOverlay.of(new Rooms(), CELL_METRES));

    assertRed(seen(picture, WEST, LEFT, 4, 0.7f, 2));
    assertNear(seen(picture, EAST, RIGHT, 5, 0.7f, 2), 0x808080);
    assertViolet(seen(picture, EAST, RIGHT, 9.6f, 0.7f, 2));
    assertNear(seen(picture, WEST, LEFT, 9.4f, 0.7f, 2), 0x808080);
  }

  @Test
  void eachGasHasAPatternAsWellAsAColour() {
    Picture picture = shoot(Quality.HIGH, AirOverlay.of(new Rooms(), CELL_METRES));

    for (float x : new float[] {1.4f, 12.2f}) {
      var blues =
          IntStream.range(0, 40)
              .map(
                  i ->
                      blue(
                          seen(
                              picture,
                              x < 4 ? WEST : EAST,
                              x < 4 ? LEFT : RIGHT,
                              x,
                              0,
                              1 + i / 20f)))
              .summaryStatistics();
      assertThat(blues.getMax() - blues.getMin()).isGreaterThan(12);
    }
  }

  @Test
  void aSolversOwnBuffersGiveTheSamePicture() {
    try (GpuBuffer gases = buffer(8);
        GpuBuffer wind = buffer(8);
        GpuBuffer cells = buffer(1)) {
      new Rooms().copyTo(gases.mapped(), wind.mapped(), cells.mapped());
      var onDevice =
          new AirView.OnDevice(COLUMNS, ROWS, gases.handle(), wind.handle(), cells.handle());

      assertThat(pixels(shoot(Quality.LOW, AirOverlay.of(onDevice, CELL_METRES))))
          .isEqualTo(pixels(shoot(Quality.LOW, AirOverlay.of(new Rooms(), CELL_METRES))));
    }
  }

  @Test
  void leavingOutClearAirLosesNoPixelOfAPuff() {
    try (GpuBuffer gases = buffer(8);
        GpuBuffer wind = buffer(8);
        GpuBuffer cells = buffer(1)) {
      var onDevice =
          new AirView.OnDevice(COLUMNS, ROWS, gases.handle(), wind.handle(), cells.handle());
      // In the open, and before the face of a wall and of a door.
      for (int column : new int[] {7, 15, 35, 40}) {
        var puff = new Puff(7 * COLUMNS + column);
        puff.copyTo(gases.mapped(), wind.mapped(), cells.mapped());
        Picture whole = shoot(Quality.MINIMAL, AirOverlay.of(onDevice, CELL_METRES));
        Picture tiled = shoot(Quality.MINIMAL, AirOverlay.of(puff, CELL_METRES));

        assertThat(count(whole, pixel -> red(pixel) > green(pixel))).isPositive();
        assertThat(pixels(tiled).equals(pixels(whole))).as("column %d", column).isTrue();
      }
    }
  }

  @Test
  void clearAirTakesNoDraw() {
    shoot(Quality.MINIMAL, AirOverlay.of(new Puff(-1), CELL_METRES));

    assertThat(studio.screen(Quality.MINIMAL).statistics().drawCalls())
        .as("three meshes in two views")
        .isEqualTo(6);
  }

  @Test
  void theDebugViewMarksSolidCellsAndTheFlow() {
    Picture picture = shoot(Quality.LOW, AirOverlay.of(new Rooms(), CELL_METRES).withDebug(true));
    Color wallTop = seen(picture, WEST, LEFT, 4.6f, 1.5f, 2.1f);

    assertThat(red(wallTop) - blue(wallTop)).isGreaterThan(50);
    assertThat(count(picture, pixel -> green(pixel) - red(pixel) > 80)).isGreaterThan(100);
  }
}
