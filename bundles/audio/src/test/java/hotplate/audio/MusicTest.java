package hotplate.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alGetError;

import hotplate.api.audio.Music;
import hotplate.api.settings.Setting;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemorySettings;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MusicTest {
  private static final double FRAME = 0.02;
  private static final Music SCALE = Music.asset("p:assets/scale.wav");
  private static final Music DRONE = Music.asset("p:assets/drone.wav").withFade(1);

  private final Loopback soundDevice = new Loopback();
  private final MemorySettings settings = new MemorySettings();
  private final FolderContent content =
      new FolderContent()
          .put("p:assets/scale.wav", WavFiles.notes(300, 400, 500, 600))
          .put("p:assets/drone.wav", WavFiles.notes(1000));
  private final List<String> warnings = new ArrayList<>();
  private final Mixer mixer =
      Mixer.open(soundDevice, settings, content, warnings::add).orElseThrow();

  @AfterEach
  void close() {
    int error = alGetError();
    mixer.close();
    assertThat(error).isEqualTo(AL_NO_ERROR);
  }

  /** The left side of frames that each ask for these pieces. */
  private Signal frames(double seconds, Music... asked) {
    return hear(
        seconds,
        () -> {
          List.of(asked).forEach(mixer.music()::ask);
          mixer.endFrame(FRAME);
        });
  }

  private Signal hear(double seconds, Runnable beforeEach) {
    var stretches = new ArrayList<Signal>();
    for (long frame = Math.round(seconds / FRAME); frame > 0; frame--) {
      beforeEach.run();
      stretches.add(soundDevice.render(FRAME)[0]);
    }
    return Signal.joined(stretches);
  }

  private static void assertNotes(Signal heard, double... hertz) {
    for (int note = 0; note < hertz.length; note++) {
      assertThat(heard.part(note / 2.0 + 0.1, note / 2.0 + 0.4).hertz())
          .as("note %d", note)
          .isCloseTo(hertz[note], within(5.0));
    }
  }

  @Test
  void aPieceStartsAtFullGainAndRepeatsWithNoGap() {
    Signal heard = frames(3, SCALE);

    assertNotes(heard, 300, 400, 500, 600, 300, 400);
    double gain = heard.part(1, 1.1).rms();
    assertThat(heard.part(0.01, 0.11).rms()).isCloseTo(gain, withinPercentage(1));
    assertThat(heard.part(1.99, 2.01).rms()).isCloseTo(gain, withinPercentage(1));
    assertThat(heard.largestStep()).isLessThan(1.1 * heard.part(1.6, 1.9).largestStep());
  }

  @Test
  void anOggRepeatsSampleForSample() throws IOException {
    byte[] ogg;
    try (InputStream in = MusicTest.class.getResourceAsStream("600-hertz.ogg")) {
      ogg = in.readAllBytes();
    }
    content.put("p:assets/a.ogg", ogg);
    Clip whole = Decoder.whole("a.ogg", ogg, Decoder.MAX_WHOLE_SAMPLES);
    double length = (double) whole.samples().length / whole.channels() / whole.hertz();

    Signal heard = frames(5 * length, Music.asset("p:assets/a.ogg"));

    Signal second = heard.part(length, 2 * length);
    assertThat(second.hertz()).isCloseTo(600, withinPercentage(3));
    assertThat(heard.part(3 * length, 4 * length).largestDifference(second))
        .isLessThan(0.1 * second.peak());
  }

  @Test
  void anIntroductionIsPlayedOnce() {
    assertNotes(frames(4, SCALE.loopingFrom(1)), 300, 400, 500, 600, 500, 600, 500, 600);
  }

  @Test
  void aPiecePlayedOnceStaysEndedWhileItIsAskedFor() {
    Signal heard = frames(3, SCALE.once());

    assertNotes(heard, 300, 400, 500, 600);
    assertThat(heard.part(2.05, 3).peak()).isLessThan(0.001);
    assertThat(mixer.music().isPlaying()).isFalse();
  }

  @Test
  void aCrossFadeKeepsTheLoudness() {
    double gain = frames(0.5, SCALE).part(0.1, 0.4).rms();

    Signal heard = frames(1.5, DRONE);

    assertThat(heard.part(0.4, 0.6).strengthAt(1000)).isCloseTo(gain, withinPercentage(10));
    for (double at = 0; at < 1.35; at += 0.1) {
      assertThat(heard.part(at, at + 0.1).rms()).isCloseTo(gain, withinPercentage(3));
    }
    assertThat(heard.part(1.1, 1.5).strengthAt(600)).isLessThan(0.001);
  }

  @Test
  void aWrongGuessOnlineDoesNotStartThePieceAgain() {
    frames(0.9, SCALE);
    frames(0.1, DRONE);

    assertNotes(frames(1, SCALE), 500, 600);
  }

  @Test
  void itPlaysOnWhileAnIdleGameDrawsNothingAndThroughALongFrame() {
    frames(0.5, SCALE);

    assertNotes(hear(2, mixer::updateMusic), 400, 500, 600, 300);
    mixer.endFrame(2);
    assertNotes(frames(0.5, SCALE), 400);
  }

  @Test
  void itFadesOutWhenFramesNameNoneAndThenStartsAfresh() {
    double gain = frames(0.5, SCALE.withFade(1)).part(0.1, 0.4).rms();

    Signal heard = frames(1.5);

    assertThat(heard.part(0.65, 0.75).rms()).isCloseTo(gain * Math.sqrt(0.5), withinPercentage(8));
    assertThat(heard.part(1.3, 1.5).peak()).isLessThan(0.001);
    assertNotes(frames(0.5, SCALE), 300);
  }

  @Test
  void itResumesWhereAnotherOutputHadGot() {
    mixer.music().resume(SCALE.loopingFrom(1), 7.5);

    assertNotes(frames(1, SCALE.loopingFrom(1)), 600, 500);
    assertThat(mixer.music().progress().orElseThrow().seconds()).isCloseTo(8.48, within(0.001));
  }

  @Test
  void itGoesOnAfterTheThreadWasHeldUp() {
    frames(0.5, SCALE);
    soundDevice.render(3);

    // It had been decoded as far as 1.375 s.
    assertNotes(frames(1.2, SCALE).part(0.125, 1.2), 600, 300);
  }

  @Test
  void onlyItsOwnVolumeAndGainScaleIt() {
    double gain = frames(0.3, DRONE).part(0.1, 0.3).rms();
    settings.set(Setting.EFFECTS_VOLUME, 0f);
    settings.set(Setting.AMBIENCE_VOLUME, 0f);
    settings.set(Setting.MUSIC_VOLUME, 0.5f);

    assertThat(frames(0.3, DRONE.withGain(0.5f)).part(0.1, 0.3).rms())
        .isCloseTo(gain / 8, withinPercentage(2));
  }

  @Test
  void aBrokenFileIsNamedOnceAndAnEditIsHeardInPlace() {
    content.put("p:assets/scale.wav", "no sound");
    assertThat(frames(0.2, SCALE).peak()).isLessThan(0.001);
    assertThat(warnings).singleElement().asString().contains("scale.wav");

    content.put("p:assets/scale.wav", WavFiles.notes(300, 400));
    assertNotes(frames(0.5, SCALE), 300);
    content.put("p:assets/scale.wav", WavFiles.notes(700, 800));
    assertNotes(frames(0.5, SCALE), 800);
  }
}
