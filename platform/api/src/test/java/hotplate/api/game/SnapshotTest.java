package hotplate.api.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  static final class Before {
    int score = 1;
    int dropped = 2;
  }

  static final class After {
    int score;
    int added = 7;
  }

  @Test
  void theDigestCoversStateAndNothingElse() {
    String digest =
        Snapshot.builder(1).state("a", new byte[] {1}).state("b", new byte[] {2}).build().digest();

    assertThat(
            Snapshot.builder(2)
                .state("b", new byte[] {2})
                .aside("path", new byte[] {9})
                .state("a", new byte[] {1})
                .build()
                .digest())
        .isEqualTo(digest);
    assertThat(
            Snapshot.builder(1)
                .state("a", new byte[] {1, 2})
                .state("b", new byte[0])
                .build()
                .digest())
        .isNotEqualTo(digest);
  }

  @Test
  void aNewFieldTakesItsDefaultAndADroppedOneIsSkipped() {
    var codec = new StateCodec();
    assertThat(codec.read(codec.write(new Before()), After.class))
        .extracting(state -> state.score, state -> state.added)
        .containsExactly(1, 7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{\"score\":", "[]", "{\"score\":\"many\"}"})
  void damagedStateIsAProblem(String json) {
    assertThatThrownBy(() -> new StateCodec().read(json.getBytes(UTF_8), After.class))
        .isInstanceOf(ProblemException.class);
  }
}
