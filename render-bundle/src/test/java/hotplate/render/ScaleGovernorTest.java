package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.render.pass.SceneScale;
import org.junit.jupiter.api.Test;

class ScaleGovernorTest {
  private final ScaleGovernor governor = new ScaleGovernor();

  /** A scene with a cost that scaling leaves, and one for all its pixels. */
  private SceneScale after(double fixedMillis, double pixelMillis) {
    for (int frame = 0; frame < ScaleGovernor.FRAMES_JUDGED; frame++) {
      governor.frameTook(fixedMillis + pixelMillis * governor.scale().pixelShare());
    }
    return governor.scale();
  }

  @Test
  void theSceneIsAsLargeAsThereIsTimeFor() {
    assertThat(after(10, 20)).isEqualTo(SceneScale.FULL);
    assertThat(after(11, 26)).isEqualTo(SceneScale.LARGE);
    assertThat(after(12, 400)).isEqualTo(SceneScale.HALF);
    assertThat(after(4, 14)).isEqualTo(SceneScale.FULL);
  }

  @Test
  void aFewHitchesChangeNothing() {
    for (int frame = 0; frame < 100; frame++) {
      governor.frameTook(frame % 3 == 0 ? 900 : 10);
      assertThat(governor.scale()).isEqualTo(SceneScale.FULL);
    }
  }

  @Test
  void aSteadySceneSettlesOnOneSize() {
    for (int fixed = 0; fixed < 40; fixed++) {
      for (int pixels = 0; pixels < 150; pixels++) {
        for (int judged = 0; judged < 6; judged++) {
          after(fixed, pixels);
        }
        SceneScale settled = governor.scale();
        assertThat(after(fixed, pixels)).as("%d ms and %d", fixed, pixels).isEqualTo(settled);
      }
    }
  }
}
