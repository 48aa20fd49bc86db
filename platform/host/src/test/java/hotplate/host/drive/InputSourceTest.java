package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.host.run.Notices;
import hotplate.host.simulation.Rig;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Replay;
import hotplate.testkit.Inputs;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputSourceTest {
  @Test
  void liveInputIsKeptUntilItsTickHasBeenPlayed() {
    var devices = new ArrayDeque<>(List.of(Inputs.tap(Action.USE), Inputs.click(""), Inputs.IDLE));
    var input =
        new LiveInput(
            devices::remove,
            new ScriptedInput(16f / 9),
            (x, y) -> "tile",
            (gathered, mode) -> gathered);

    TickRecord first = input.next();
    assertThat(input.next()).isSameAs(first);
    input.forget();

    assertThat(first.input().player(0).pressed()).containsExactly("use");
    assertThat(first.readings()).isEmpty();
    assertThat(input.next().input().pointer().target()).isEqualTo("tile");
  }

  @Test
  void aReplayGoesThroughItsTakesAndFilesAndNotesTheFirstDivergence() {
    var files =
        new ArrayDeque<>(
            List.of(
                new Replay(Map.of(), List.of(take("a", "", "1"), take("empty"))),
                new Replay(Map.of(), List.of(take("b", "2", "3")))));
    var input =
        new ReplayInput(
            Path.of("x"),
            () -> Optional.ofNullable(files.poll()),
            new Notices(),
            List::of,
            ReplayInput.Rules.RECORDED);
    var opened = new ArrayList<String>();
    input.begin((replay, take, start) -> opened.add(take.launch().game()), 0);

    for (String check : List.of("", "1", "other", "other")) {
      assertThat(input.exhausted()).isFalse();
      input.played(input.next().withCheck(check));
    }

    assertThat(input.exhausted()).isTrue();
    assertThat(opened).containsExactly("a", "b");
    assertThat(input.diverged()).hasValue(3);
  }

  private static Replay.Take take(String game, String... checks) {
    return new Replay.Take(
        Launch.of(game, Map.of()),
        Rig.keyframe(new Rig().start()),
        Stream.of(checks).map(Rig.IDLE::withCheck).toList());
  }
}
