package hotplate.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.testkit.Damage;
import hotplate.testkit.FolderContent;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
  private final byte[] beep = WavFiles.of(1, 16, 1, 0.01, t -> WavFiles.sine(600, t));

  private static Clip decode(byte[] file) {
    return Decoder.whole("a.wav", file, Decoder.MAX_WHOLE_SAMPLES);
  }

  @ParameterizedTest
  @CsvSource({"1,8,1", "1,16,1", "1,16,2", "1,24,2", "1,32,1", "3,32,2", "3,64,1"})
  void eachCodingGivesTheSameWave(int coding, int bits, int channels) {
    Clip clip = decode(WavFiles.of(coding, bits, channels, 0.5, t -> WavFiles.sine(600, t)));

    assertThat(clip.hertz()).isEqualTo(WavFiles.HERTZ);
    assertThat(clip.channels()).isEqualTo(channels);
    assertThat(clip.samples()).hasSize(12_000 * channels);
    for (int frame = 0; frame < 12_000; frame += 37) {
      assertThat(clip.samples()[frame * channels] / 32768.0)
          .isCloseTo(WavFiles.sine(600, frame / 24_000.0), within(bits == 8 ? 0.005 : 0.0001));
    }
  }

  @Test
  void surroundIsMixedDownToStereo() {
    Clip clip = decode(WavFiles.of(1, 16, 6, 0.01, t -> 0.25));

    assertThat(clip.channels()).isEqualTo(2);
    assertThat(clip.samples()).hasSize(480).containsOnly((short) (0.75 * 32768));
  }

  @Test
  void aFileThatWasWrittenToAPipePlaysToItsEnd() {
    ByteBuffer.wrap(beep).putInt(76, -1);

    assertThat(decode(beep).samples()).hasSize(240);
  }

  @Test
  void aCompressedOrCutFileIsRefusedWithItsCause() {
    assertThatThrownBy(() -> decode(WavFiles.of(17, 8, 1, 0.01, t -> 0)))
        .hasMessageContainingAll("a.wav", "compressed", "16-bit PCM");
    for (int length : new int[] {12, 30, 80, 200}) {
      assertThatThrownBy(() -> decode(Arrays.copyOf(beep, length)))
          .hasMessageContaining("cut short");
    }
  }

  @Test
  void aDamagedFileIsReadOrRefused() {
    var random = new SplittableRandom(1);
    int refused = 0;
    for (int i = 0; i < 1000; i++) {
      try {
        assertThat(decode(Damage.to(beep, random).bytes()).samples()).isNotEmpty();
      } catch (ProblemException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 999);
  }

  @Test
  void aCheckDecodesWavsAndNotesWhatIsNeverPlayed() {
    FolderContent content =
        new FolderContent()
            .put("p:assets/good.wav", beep)
            .put("p:assets/CUT.WAV", Arrays.copyOf(beep, 100))
            .put("p:assets/song.Mp3", "ID3");

    assertThat(new SoundChecker().check(content, "p").stream().map(Problem::sentence))
        .singleElement()
        .asString()
        .contains("CUT.WAV", "cut short");
    assertThat(new SoundChecker().notes(content, "p").stream().map(Problem::sentence))
        .singleElement()
        .asString()
        .contains("song.Mp3", "Ogg Vorbis or WAV");
  }
}
