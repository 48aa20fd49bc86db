package hotplate.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alGetError;

import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Setting;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemorySettings;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.openal.AL10;

class MixerTest {
  private static final String ID = "winter:assets/beep.ogg";

  private final Loopback soundDevice = new Loopback();
  private final MemorySettings settings = new MemorySettings();
  private final FolderContent content = new FolderContent();
  private final List<String> warnings = new ArrayList<>();
  private final Mixer mixer =
      Mixer.open(soundDevice, settings, content, warnings::add).orElseThrow();

  @AfterEach
  void close() {
    int error = alGetError();
    mixer.close();
    assertThat(error).isEqualTo(AL_NO_ERROR);
  }

  private static Sound beep(float hertz) {
    return Sound.of(Tone.sine(hertz, 0.4f).withEnvelope(Tone.Envelope.STEADY));
  }

  private static byte[] ogg() throws IOException {
    try (InputStream in = MixerTest.class.getResourceAsStream("600-hertz.ogg")) {
      return in.readAllBytes();
    }
  }

  private Signal hear(Sound sound, Playback playback, int side) {
    mixer.play(sound, playback, null);
    Signal heard = soundDevice.render(0.6)[side].part(0.05, 0.15);
    mixer.endFrame(0.6);
    return heard;
  }

  private double loudness(Sound sound, Playback playback) {
    return hear(sound, playback, 0).rms();
  }

  @Test
  void gainPitchAndPanAreHeard() {
    Sound beep = beep(500);
    assertThat(loudness(beep, Playback.PLAIN.withGain(0.5f)))
        .isCloseTo(loudness(beep, Playback.PLAIN) / 2, withinPercentage(2));
    assertThat(hear(beep, Playback.PLAIN.withPitch(2), 0).hertz())
        .isCloseTo(1000, withinPercentage(2));
    Playback left = Playback.PLAIN.withPan(-1);
    assertThat(hear(beep, left, 0).rms()).isGreaterThan(5 * hear(beep, left, 1).rms());
  }

  @Test
  void thinAirTakesTheHighNotesFirst() {
    Playback thin = Playback.PLAIN.withAir(0.4f);
    double low = loudness(beep(150), thin) / loudness(beep(150), Playback.PLAIN);
    double high = loudness(beep(6000), thin) / loudness(beep(6000), Playback.PLAIN);
    assertThat(low).isCloseTo(0.4, withinPercentage(10));
    assertThat(high).isLessThan(low / 3);
  }

  @Test
  void eachVolumeAppliesAtOnceToItsOwnKind() {
    mixer.loop("hum", beep(200), Playback.PLAIN, null);
    mixer.play(beep(2000), Playback.PLAIN, null);
    settings.set(Setting.EFFECTS_VOLUME, 0f);
    mixer.endFrame(0.2);
    assertThat(soundDevice.render(0.2)[0].part(0.1, 0.2).hertz())
        .isCloseTo(200, withinPercentage(6));

    settings.set(Setting.EFFECTS_VOLUME, 1f);
    settings.set(Setting.AMBIENCE_VOLUME, 0f);
    mixer.endFrame(0);
    assertThat(soundDevice.render(0.1)[0].part(0.05, 0.1).hertz())
        .isCloseTo(2000, withinPercentage(2));

    settings.set(Setting.VOLUME, 0f);
    mixer.endFrame(0);
    assertThat(soundDevice.render(0.05)[0].part(0.03, 0.05).peak()).isLessThan(0.001);
  }

  @Test
  void aBrokenFileIsNamedOnceAndPlaysOnceItIsMended() throws IOException {
    content.put(ID, "RIFF, which is no Ogg");
    assertThat(loudness(Sound.asset(ID), Playback.PLAIN)).isZero();
    assertThat(loudness(Sound.asset(ID), Playback.PLAIN)).isZero();
    assertThat(warnings).singleElement().asString().contains("beep.ogg", "not an Ogg Vorbis");

    content.put(ID, ogg());
    assertThat(hear(Sound.asset(ID), Playback.PLAIN, 0).hertz())
        .isCloseTo(600, withinPercentage(3));
  }

  @Test
  void aFileCutShortOrTooLongIsRefused() throws IOException {
    byte[] ogg = ogg();
    for (int length : new int[] {0, 30, ogg.length / 2}) {
      assertThatThrownBy(
              () -> Decoder.whole("a.ogg", Arrays.copyOf(ogg, length), Decoder.MAX_WHOLE_SAMPLES))
          .isInstanceOf(ProblemException.class)
          .hasMessageStartingWith("a.ogg: ");
    }
    assertThatThrownBy(() -> Decoder.whole("a.ogg", ogg, 1000)).hasMessageContaining("longer than");
  }

  @Test
  void aCheckNamesThePacksOwnBrokenSounds() throws IOException {
    content.put(ID, ogg()).put("winter:assets/BAD.OGG", "no").put("summer:assets/bad.ogg", "no");
    assertThat(new SoundChecker().check(content, "winter"))
        .singleElement()
        .asString()
        .contains("BAD.OGG");
  }

  @Test
  void aFloodOfSoundsIsBoundedAndSparesTheLoops() {
    mixer.loop("hum", beep(200), Playback.PLAIN, null);
    for (int i = 0; i < 2 * Buffers.MAX_COUNT; i++) {
      mixer.play(Sound.of(Tone.sine(1000 + i, 0.01f)), Playback.PLAIN, null);
    }
    mixer.endFrame(0.2);
    assertThat(IntStream.rangeClosed(1, 4 * Buffers.MAX_COUNT).filter(AL10::alIsBuffer))
        .hasSize(Buffers.MAX_COUNT);
    assertThat(soundDevice.render(0.3)[0].part(0.1, 0.3).hertz())
        .isCloseTo(200, withinPercentage(3));
  }
}
