package hotplate.codebread.view.models;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import org.junit.jupiter.api.Test;

class QuadsTest {
  @Test
  void aFloorHasTheColourOfAShapeInTheSamePaint() {
    Color paint = Color.rgb(0x1040c0);
    var floor = new Quads();
    floor.paint(paint).flat(0, 0, 1, 1, 0);
    MeshData box = Shape.box(1, 1, 1).colored(paint).mesh();

    assertThat(floor.mesh().colours().slice(0, 4)).isEqualTo(box.colours().slice(0, 4));
  }
}
