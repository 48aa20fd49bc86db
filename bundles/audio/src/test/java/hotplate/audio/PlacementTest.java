package hotplate.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.audio.Listener;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemorySettings;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlacementTest {
  private static final Sound BEEP =
      Sound.of(Tone.sine(500, 0.4f).withEnvelope(Tone.Envelope.STEADY));
  private static final Listener ORIGIN = Listener.at(new Vector3f());

  private final Loopback soundDevice = new Loopback();
  private final FolderContent content = new FolderContent();
  private final Mixer mixer =
      Mixer.open(soundDevice, new MemorySettings(), content, warning -> {}).orElseThrow();

  private record Heard(double left, double right) {}

  @AfterEach
  void close() {
    mixer.close();
  }

  private Heard next(double seconds) {
    Signal[] sides = soundDevice.render(seconds);
    return new Heard(sides[0].part(0.05, 0.15).rms(), sides[1].part(0.05, 0.15).rms());
  }

  private Heard hear(Sound sound, float x, float z, Listener... listeners) {
    List.of(listeners).forEach(mixer::listen);
    mixer.endFrame(0.02);
    mixer.play(sound, Playback.PLAIN, new Vector3f(x, 0, z));
    return next(0.6);
  }

  @Test
  void pastTheNearDistanceTwiceAsFarIsHalfTheGain() {
    double unheeded = hear(BEEP, 0, -50).left();

    assertThat(hear(BEEP, 0, -4, ORIGIN).left()).isCloseTo(unheeded, withinPercentage(1));
    assertThat(hear(BEEP, 0, -20, ORIGIN).left()).isCloseTo(unheeded / 4, withinPercentage(1));
    assertThat(hear(BEEP, 0, -20, ORIGIN.withNear(10)).left())
        .isCloseTo(unheeded / 2, withinPercentage(1));
  }

  @Test
  void sidesAreTheCamerasAndHoldForAStereoFile() {
    content.put("p:assets/a.wav", WavFiles.notes(500));
    Listener turned = ORIGIN.facing(new Vector3f(0, 5, -5), new Vector3f());

    for (Sound sound : List.of(BEEP, Sound.asset("p:assets/a.wav"))) {
      Heard heard = hear(sound, 10, 0, ORIGIN);
      assertThat(heard.right()).isGreaterThan(4 * heard.left());
      heard = hear(sound, 10, 0, turned);
      assertThat(heard.left()).isGreaterThan(4 * heard.right());
    }
  }

  @Test
  void onASharedScreenTheNearestPlayerHearsIt() {
    Listener far = Listener.at(new Vector3f(100, 0, 0));

    assertThat(hear(BEEP, 100, 0, ORIGIN, far).left())
        .isCloseTo(hear(BEEP, 0, 0, ORIGIN, far).left(), withinPercentage(1));
  }

  @Test
  void aSoundStaysInItsPlaceAsTheListenerMoves() {
    mixer.listen(ORIGIN);
    mixer.play(BEEP, Playback.PLAIN, new Vector3f(10, 0, 0));
    mixer.endFrame(0.02);
    Heard before = next(0.2);

    mixer.listen(Listener.at(new Vector3f(20, 0, 0)));
    mixer.endFrame(0.2);

    assertThat(next(0.2).left()).isCloseTo(before.right(), withinPercentage(1));
  }

  @Test
  void aLoopFollowsItsPlace() {
    for (float x : new float[] {10, -10}) {
      mixer.listen(ORIGIN);
      mixer.loop("engine", BEEP, Playback.PLAIN, new Vector3f(x, 0, 0));
      mixer.endFrame(0.2);
      Heard heard = next(0.2);

      assertThat(heard.right() > heard.left()).isEqualTo(x > 0);
    }
  }
}
