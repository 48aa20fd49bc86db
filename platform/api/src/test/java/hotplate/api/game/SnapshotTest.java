package hotplate.api.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
  void aLocalPartIsKeptUnhashedAndCanBeLeftBehind() {
    byte[] one = {1};
    Snapshot whole = Snapshot.builder(3).state("a", one).aside("b", one).local("path", one).build();
    Snapshot shared = whole.withoutLocal();

    assertThat(whole.names()).filteredOn(whole::isLocal).containsExactly("path");
    assertThat(whole.byteCount()).isEqualTo(3);
    assertThat(shared.names()).containsExactly("a", "b");
    assertThat(shared.isAside("b")).isTrue();
    assertThat(shared.version()).isEqualTo(3);
    assertThat(shared.digest()).isEqualTo(whole.digest());
    assertThat(whole.firstDifference(shared)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"crew":[{"x":1},{"x":3}],"tick":6} | world.crew[1].x (2 against 3)
          {"crew":[{"x":1}],"tick":5}         | world.crew[1] ({"x":2} against nothing)
          {"tick":5,"crew":[{"x":1},{"x":2}]} | world (the same entries in another order)
          {"crow                              | world, at byte 4
          """)
  void theFirstDifferenceIsNamed(String other, String named) {
    String one = "{\"crew\":[{\"x\":1},{\"x\":2}],\"tick\":5}";

    assertThat(world(one).firstDifference(world(other))).contains(named);
  }

  private static Snapshot world(String json) {
    return Snapshot.builder(1).state("world", json.getBytes(UTF_8)).build();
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
