package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Listener;
import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What every {@link AudioOutput} must do. Extend it to test one. */
public abstract class AudioOutputContract {
  private static final Sound HUM =
      Sound.of(Tone.sine(200, 0.05f).withEnvelope(Tone.Envelope.STEADY));

  /** This test's output, at default volumes, playing into a buffer. */
  protected abstract AudioOutput output();

  /** Renders the next tenth of a second, and gives its greatest sample, from 0 to 1. */
  protected abstract double nextPeak();

  private double frame() {
    output().endFrame(0.1);
    return nextPeak();
  }

  @Test
  void playsASoundOnce() {
    assertThat(frame()).isLessThan(0.001);
    output().play(HUM);
    assertThat(frame()).isGreaterThan(0.05);
    assertThat(frame()).isLessThan(0.001);
  }

  @Test
  void aLoopLastsWhileItIsRestated() {
    for (int frame = 0; frame < 8; frame++) {
      output().loop("hum", HUM, Playback.PLAIN);
      assertThat(frame()).isGreaterThan(0.05);
      assertThat(output().idle()).isFalse();
    }
    assertThat(frame()).as("one frame with no tick").isGreaterThan(0.05);
    for (int frame = 0; frame < 4; frame++) {
      frame();
    }
    assertThat(frame()).isLessThan(0.001);
    assertThat(output().idle()).isTrue();
  }

  @Test
  void musicLastsWhileFramesNameIt() {
    Music music = Music.of(HUM).withFade(0.1f);
    for (int frame = 0; frame < 15; frame++) {
      output().music(music);
      assertThat(frame()).isGreaterThan(0.05);
      assertThat(output().idle()).isFalse();
    }
    assertThat(output().musicSeconds(music).orElseThrow()).isBetween(1.2, 1.51);
    for (int frame = 0; frame < 6; frame++) {
      frame();
    }
    assertThat(frame()).isLessThan(0.001);
    assertThat(output().idle()).isTrue();
  }

  @Test
  void aFarSoundIsFaint() {
    output().listen(Listener.at(new Vector3f()));
    output().play(HUM, new Vector3f(0, 0, 100));
    assertThat(frame()).isBetween(0.001, 0.05);
  }

  @Test
  void aVacuumIsSilent() {
    output().play(HUM, Playback.PLAIN.withAir(0));
    assertThat(frame()).isLessThan(0.001);
  }

  @Test
  void aMissingFileIsSilentAndStopsNothing() {
    output().play(Sound.asset("absent:assets/absent.ogg"));
    assertThat(frame()).isLessThan(0.001);
    output().play(HUM);
    assertThat(frame()).isGreaterThan(0.05);
  }
}
