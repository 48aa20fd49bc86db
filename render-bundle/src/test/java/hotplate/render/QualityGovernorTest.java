package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.render.Quality;
import org.junit.jupiter.api.Test;

class QualityGovernorTest {
  private final QualityGovernor governor = new QualityGovernor(Quality.MEDIUM);

  private Quality after(double millis) {
    for (int frame = 0; frame < QualityGovernor.FRAMES_JUDGED; frame++) {
      governor.frameTook(millis);
    }
    return governor.quality();
  }

  @Test
  void slowFramesStepDownOnePresetAtATime() {
    assertThat(after(40)).isEqualTo(Quality.MEDIUM);
    assertThat(after(200)).isEqualTo(Quality.LOW);
    assertThat(after(80)).isEqualTo(Quality.MINIMAL);
    assertThat(after(60)).isEqualTo(Quality.MINIMAL);
  }

  @Test
  void aFewHitchesChangeNothing() {
    for (int frame = 0; frame < 100; frame++) {
      governor.frameTook(frame % 3 == 0 ? 900 : 10);
    }
    assertThat(governor.quality()).isEqualTo(Quality.MEDIUM);
  }

  @Test
  void onlyALighterSceneStepsBackUp() {
    after(50);
    assertThat(after(12)).isEqualTo(Quality.LOW);
    assertThat(after(11)).isEqualTo(Quality.LOW);
    assertThat(after(5)).isEqualTo(Quality.MEDIUM);
  }
}
