package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.host.simulation.Effect;
import hotplate.testkit.RecordingAudio;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EffectsTest {
  private static final Effect DING = new Effect.Play(Sound.asset("p:ding.ogg"), Playback.PLAIN);
  private static final Effect DELETE = new Effect.Delete("draft");

  private final RecordingAudio audio = new RecordingAudio();
  private final List<String> notices = new ArrayList<>();
  private final List<Effect> stored = new ArrayList<>();

  @Test
  void aTicksEffectsHappenOnceHoweverOftenItIsPlayed() {
    var effects =
        new Effects(() -> Optional.of(audio), text -> notices.add(text.toString()), stored::add);

    for (long tick : new long[] {1, 2, 1, 2, 3}) {
      effects.confirm(tick, List.of(new Effect.Notice("tick " + tick), DING, DELETE));
    }
    assertThat(notices).isEmpty();
    effects.release();
    effects.release();

    assertThat(notices).containsExactly("tick 1", "tick 2", "tick 3");
    assertThat(audio.played()).hasSize(3);
    assertThat(stored).hasSize(3);
  }

  @Test
  void copiedTextIsHandedOverOnceAndNeverStored() {
    var effects = new Effects(Optional::empty, text -> {}, stored::add);
    effects.confirm(1, List.of(new Effect.Copy("code")));
    effects.release();

    assertThat(effects.takeCopied()).hasValue("code");
    assertThat(effects.takeCopied()).isEmpty();
    assertThat(stored).isEmpty();
  }

  @Test
  void aFailingSoundCostsNoWriteAndNoLeaving() {
    var effects =
        new Effects(
            () -> {
              throw new IllegalStateException("planted");
            },
            text -> notices.add(text.toString()),
            stored::add);
    effects.add(List.of(DING, DELETE, new Effect.Leave()));

    assertThatThrownBy(effects::release).hasMessage("planted");

    assertThat(stored).containsExactly(DELETE);
    assertThat(List.of(effects.takeLeaving(), effects.takeLeaving())).containsExactly(true, false);
  }
}
