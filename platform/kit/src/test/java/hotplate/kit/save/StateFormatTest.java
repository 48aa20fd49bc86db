package hotplate.kit.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Snapshot;
import org.junit.jupiter.api.Test;

class StateFormatTest {
  record State(int score) {}

  private final StateFormat<State> format = StateFormat.of(2, "game", State.class);

  @Test
  void readsItsOwnVersionAndEarlierOnesAndRefusesLaterOnes() {
    var state = new State(7);
    assertThat(format.restore(format.snapshot(state))).isEqualTo(state);
    assertThat(format.restore(StateFormat.of(1, "game", State.class).snapshot(state)))
        .isEqualTo(state);
    assertThat(format.builder(state, 1).build().version()).isOne();
    Snapshot newer = StateFormat.of(3, "game", State.class).snapshot(state);
    assertThatThrownBy(() -> format.restore(newer)).hasMessageContaining("newer version");
  }

  @Test
  void aStateThatFailsTheCheckIsRefusedAsDamaged() {
    StateFormat<State> checked =
        format.withCheck(state -> state.score >= 0).withCodec(format.codec());
    assertThat(checked.restore(checked.snapshot(new State(0)))).isEqualTo(new State(0));
    assertThatThrownBy(() -> checked.restore(checked.snapshot(new State(-1))))
        .hasMessageContaining("damaged");
  }

  @Test
  void aLocalPartMayBeAbsent() {
    Snapshot snapshot =
        format.builder(new State(1)).local("path", format.codec().write("/a")).build();
    assertThat(format.find(snapshot, "path", String.class)).hasValue("/a");
    assertThat(format.find(snapshot.withoutLocal(), "path", String.class)).isEmpty();
  }
}
