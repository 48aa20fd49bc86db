package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class MusicHandoverTest {
  private static final Music THEME = Music.asset("p:assets/theme.ogg");

  private long seconds;
  private final MusicHandover handover = new MusicHandover(() -> seconds * 1_000_000_000);
  private final Output old = new Output();
  private final Output next = new Output();

  private static final class Output implements AudioOutput {
    final List<Double> resumed = new ArrayList<>();
    OptionalDouble played = OptionalDouble.empty();

    @Override
    public OptionalDouble musicSeconds(Music music) {
      return played;
    }

    @Override
    public void resumeMusic(Music music, double seconds) {
      resumed.add(seconds);
    }

    @Override
    public void play(Sound sound, Playback playback) {}

    @Override
    public void loop(String name, Sound sound, Playback playback) {}

    @Override
    public void endFrame(double elapsedSeconds) {}

    @Override
    public boolean idle() {
      return true;
    }

    @Override
    public Optional<String> deviceName() {
      return Optional.empty();
    }
  }

  @Test
  void aNewOutputGoesOnOnceFromWhereTheOldWouldBeByNow() {
    handover.play(old, THEME);
    seconds = 100;
    old.played = OptionalDouble.of(42);
    handover.play(old, THEME);

    seconds = 103;
    handover.play(next, THEME.withGain(0.5f));
    handover.play(next, THEME);

    assertThat(old.resumed).isEmpty();
    assertThat(next.resumed).containsExactly(45.0);
  }

  @Test
  void aPieceIsPassedOnBetweenFramesOnlyWhileItPlays() {
    handover.play(old, THEME);
    handover.passTo(next);
    assertThat(next.resumed).isEmpty();

    old.played = OptionalDouble.of(3);
    seconds = 3;
    handover.passTo(next);
    handover.play(next, THEME);
    assertThat(next.resumed).containsExactly(3.0);
  }

  @Test
  void anotherPieceStartsAtItsBeginning() {
    handover.play(old, THEME);
    seconds = 10;

    handover.play(next, Music.asset("p:assets/boss.ogg"));

    assertThat(next.resumed).isEmpty();
  }
}
