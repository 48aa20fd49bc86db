package hotplate.api.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapeTest {
  static Stream<Arguments> solids() {
    return Stream.of(
        arguments("box", Shape.box(1, 2, 3), 6),
        arguments("bevelled box", Shape.box(1, 1, 1, 0.2f), 1 - 6 * 0.04 + 16 * 0.008 / 3),
        arguments("cylinder", Shape.cylinder(1, 2, 32), 2 * Math.PI),
        arguments("cone", Shape.cone(1, 3, 32), Math.PI),
        arguments("sphere", Shape.sphere(1, 32), 4 * Math.PI / 3),
        arguments("torus", Shape.torus(2, 0.5f, 32, 24), Math.PI * Math.PI),
        arguments("cup", Shape.lathe(32, 2, 0, 2, 2, 1, 2, 1, 1), 7 * Math.PI),
        arguments("concave", Shape.extrusion(2, 0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2), 6),
        arguments("other way", Shape.extrusion(2, 0, 2, 1, 2, 1, 1, 2, 1, 2, 0, 1, 0, 0, 0), 6),
        arguments("closed outline", Shape.extrusion(2, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0), 2),
        arguments("doubled corner", Shape.extrusion(2, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1), 2),
        arguments("mirrored", Shape.cone(1, 3, 32).turnedX(30).scaled(-2, 1, 1), 2 * Math.PI),
        arguments("faceted", Shape.sphere(1, 32).faceted(), 4 * Math.PI / 3),
        arguments("copies", Shape.box(1, 1, 1).at(3, 0, 0).around(5), 5));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("solids")
  void solidIsClosedFacesOutwardAndHasItsVolume(String name, Shape shape, double expectedVolume) {
    MeshData mesh = shape.mesh();
    List<String> edges = new ArrayList<>();
    List<String> reversed = new ArrayList<>();
    double volume = 0;
    for (int i = 0; i < mesh.indexCount(); i += 3) {
      Vector3f[] corners = new Vector3f[3];
      for (int k = 0; k < 3; k++) {
        corners[k] = read(mesh.positions(), mesh.indices().get(i + k));
      }
      Vector3f facing =
          new Vector3f(corners[1]).sub(corners[0]).cross(new Vector3f(corners[2]).sub(corners[0]));
      volume += facing.dot(corners[0]) / 6;
      for (int k = 0; k < 3; k++) {
        Vector3f normal = read(mesh.normals(), mesh.indices().get(i + k));
        assertThat(normal.length()).isCloseTo(1, within(1e-4f));
        assertThat(normal.angleCos(facing)).isGreaterThan(0.8f);
        edges.add(key(corners[k]) + key(corners[(k + 1) % 3]));
        reversed.add(key(corners[(k + 1) % 3]) + key(corners[k]));
      }
    }
    assertThat(edges.stream().sorted().toList()).isEqualTo(reversed.stream().sorted().toList());
    assertThat(volume).isCloseTo(expectedVolume, withinPercentage(2));
  }

  @Test
  void stepsApplyInTheOrderWritten() {
    assertThat(Shape.box(2, 2, 2).at(1, 0, 0).scaled(2).mesh().bounds())
        .isEqualTo(new Bounds(0, -2, -2, 4, 2, 2));
  }

  @Test
  void colourIsLinearAndReachesOnlyPartsWithoutOne() {
    Shape red = Shape.plane(1, 1).colored(Color.rgb(0xff0000));
    FloatBuffer colours = red.plus(Shape.plane(1, 1)).colored(Color.rgb(0x808080)).mesh().colours();
    assertThat(colours.get(0)).isEqualTo(1);
    assertThat(colours.get(16)).isCloseTo(0.216f, within(0.001f));
  }

  @Test
  void impossibleShapesAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.box(1, 0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.box(1, 1, 1, 0.5f));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.sphere(1, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.lathe(8, 0, 0, 0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.extrusion(1, 0, 0, 1, 1, 2, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.extrusion(1, 1, 1, 1, 1, 1, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.box(1, 1, 1).scaled(0));
  }

  private static Vector3f read(FloatBuffer buffer, int vertex) {
    return new Vector3f(
        buffer.get(vertex * 3), buffer.get(vertex * 3 + 1), buffer.get(vertex * 3 + 2));
  }

  private static String key(Vector3f point) {
    return List.of(Math.round(point.x * 1e4), Math.round(point.y * 1e4), Math.round(point.z * 1e4))
        .toString();
  }
}
