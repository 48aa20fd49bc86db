package hotplate.audio;

import static hotplate.api.audio.Tone.Envelope.STEADY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.audio.Tone.Wave;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SynthesiserTest {
  private static Signal render(boolean looping, Tone... tones) {
    return Signal.of(Synthesiser.render(new Sound.Synth(List.of(tones)), looping));
  }

  @ParameterizedTest
  @EnumSource(names = {"SINE", "TRIANGLE", "SQUARE", "SAW"})
  void aToneHasItsPitchAndGlides(Wave wave) {
    Signal glide = render(false, Tone.of(wave, 500, 1).glidingTo(2000).withEnvelope(STEADY));
    assertThat(glide.part(0.45, 0.55).hertz()).isCloseTo(1000, withinPercentage(2));
  }

  @ParameterizedTest
  @EnumSource
  void aSoundStartsAndEndsWithNoClick(Wave wave) {
    Signal sound = render(false, Tone.of(wave, 333, 0.25f).withEnvelope(STEADY));
    assertThat(sound.peak()).isGreaterThan(0.2);
    assertThat(sound.part(0, 0.0001).peak()).isLessThan(0.02);
    assertThat(sound.part(0.2499, 0.25).peak()).isLessThan(0.02);
  }

  @ParameterizedTest
  @EnumSource(names = {"SINE", "TRIANGLE", "NOISE"})
  void aSteadyLoopHasNoSeam(Wave wave) {
    Signal loop = render(true, Tone.of(wave, 101.3f, 0.25f).withEnvelope(STEADY).withTremolo(9));
    assertThat(loop.stepFromEndToStart()).isLessThanOrEqualTo(loop.largestStep() * 1.05);
    assertThat(loop.part(0, 0.001).peak()).as("no dip at the seam").isGreaterThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(floats = {80, 800, 8000})
  void noiseFollowsItsPitchAtAnEvenLoudness(float hertz) {
    Signal noise = render(false, Tone.noise(hertz, 1).withEnvelope(STEADY));
    assertThat(noise.hertz()).isBetween(hertz * 0.7, hertz * 2.5);
    assertThat(noise.rms()).isBetween(0.1, 0.3);
  }

  @Test
  void aPluckWaitsForItsDelayAndDiesAway() {
    Signal pluck = render(false, Tone.sine(440, 0.5f).after(0.25f));
    assertThat(pluck.part(0, 0.25).peak()).isZero();
    assertThat(pluck.part(0.25, 0.3).peak()).isGreaterThan(10 * pluck.part(0.7, 0.75).peak());
  }

  @Test
  void aLoudSumDoesNotWrapRound() {
    Tone loud = Tone.sine(100, 0.2f).withGain(1).withEnvelope(STEADY);
    Signal sum = render(false, loud, loud, loud);
    assertThat(sum.peak()).isGreaterThan(0.95);
    assertThat(sum.largestStep()).isLessThan(0.1);
  }

  @Test
  void aBadToneNamesItsField() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Tone.sine(440, 100))
        .withMessageContainingAll("seconds", "100");
  }
}
