package hotplate.audio;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.testkit.AudioOutputContract;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemorySettings;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OpenAlOutputTest extends AudioOutputContract {
  private static final Sound BELL = Sound.of(Tone.sine(880, 0.3f));

  private final Loopback soundDevice = new Loopback();
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final OpenAlOutput output =
      new OpenAlOutput(
          new DeviceConnection(
              soundDevice, new MemorySettings(), new FolderContent(), warnings::add));

  @AfterEach
  void close() {
    output.close();
  }

  @Override
  protected AudioOutput output() {
    return output;
  }

  @Override
  protected double nextPeak() {
    // Asking for the name waits for all the calls before it.
    assertThat(output.deviceName()).isPresent();
    return soundDevice.render(0.1)[0].peak();
  }

  private void playFor(int seconds) {
    for (int second = 0; second < seconds; second++) {
      output.play(BELL);
      output.endFrame(1);
    }
  }

  @Test
  void noDeviceIsSilenceAndOneLineUntilOneIsPluggedIn() {
    soundDevice.plugged = false;
    playFor(20);
    assertThat(output.deviceName()).isEmpty();
    assertThat(soundDevice.attempts).as("one in three seconds").isEqualTo(7);

    soundDevice.plugged = true;
    playFor(5);
    assertThat(nextPeak()).isGreaterThan(0.05);
    assertThat(warnings).singleElement().asString().startsWith("There is no sound device");
  }

  @Test
  void soundMovesOnceToANewDefaultDeviceAsSoonAsThatOpens() {
    playFor(3);
    assertThat(output.deviceName()).isPresent();
    soundDevice.busy = true;
    soundDevice.defaultName = "headphones";
    playFor(3);
    assertThat(output.deviceName()).isPresent();
    assertThat(soundDevice.movedTo).isEmpty();

    soundDevice.busy = false;
    playFor(3);
    assertThat(nextPeak()).isGreaterThan(0.05);
    assertThat(soundDevice.movedTo).containsExactly("headphones");
    assertThat(warnings).isEmpty();
  }

  @Test
  void aDeviceThatGoesIsOneLineAndIsUsedAgainOnItsReturn() {
    assertThat(output.deviceName()).isPresent();
    soundDevice.plugged = false;
    playFor(20);
    assertThat(output.deviceName()).isEmpty();

    soundDevice.plugged = true;
    playFor(5);
    assertThat(nextPeak()).isGreaterThan(0.05);
    assertThat(warnings).singleElement().asString().contains("has gone");
  }

  @Test
  void aDeviceIsOpenedAheadOfASwapOnlyOnce() {
    assertThat(output.openBesideAnother()).isTrue();
    assertThat(soundDevice.attempts).isEqualTo(1);
    playFor(1);
    assertThat(nextPeak()).isGreaterThan(0.05);
    assertThat(soundDevice.attempts).isEqualTo(1);
  }

  @Test
  void aDeviceThatIsBusyAheadOfASwapIsOpenedAfterItWithNoWarning() {
    soundDevice.plugged = false;
    assertThat(output.openBesideAnother()).isFalse();
    soundDevice.plugged = true;
    playFor(1);
    assertThat(nextPeak()).isGreaterThan(0.05);
    assertThat(warnings).isEmpty();
  }

  @Test
  void opensNothingUntilUsedAndLeavesNoThread() {
    assertThat(audioThreads()).isZero();
    assertThat(soundDevice.attempts).isZero();
    output.play(BELL);
    assertThat(audioThreads()).isOne();
    output.close();
    output.play(BELL);
    assertThat(audioThreads()).isZero();
  }

  private static long audioThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("hotplate-audio"))
        .count();
  }
}
