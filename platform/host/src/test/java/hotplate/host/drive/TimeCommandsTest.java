package hotplate.host.drive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.api.content.Content;
import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.host.Tally;
import hotplate.host.time.Marks;
import hotplate.host.time.StateTree;
import hotplate.testkit.FolderContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.BundleException;

class TimeCommandsTest {
  @TempDir Path home;
  private TimedRun game;

  @BeforeEach
  void start() throws BundleException {
    game = new TimedRun(home, true);
  }

  @AfterEach
  void end() throws BundleException {
    game.close();
  }

  @Test
  void seeksInAnyOrderFindEachTickAsItWas() {
    var digests = new ArrayList<>(List.of(game.digest()));
    for (int tick = 0; tick < 200; tick++) {
      if (tick % 17 == 0) {
        game.say("tap 1 use");
      }
      game.pass(1);
      digests.add(game.digest());
    }

    new SplittableRandom(3)
        .ints(60, 0, 201)
        .forEach(
            tick -> {
              assertThat(game.say("seek " + String.format(Locale.ROOT, "%.3f", tick / 60.0)))
                  .startsWith("Paused at tick " + tick + " ");
              game.pass(2);
              assertThat(game.digest()).as("tick %d", tick).isEqualTo(digests.get(tick));
            });
    assertThat(game.run.ticks()).isEqualTo(200);
  }

  @Test
  void stepsFollowTheRecordedInputAndResumingDropsIt() {
    game.playTwoSeconds();
    String end = game.digest();

    game.say("seek 1", "step 60");
    assertThat(game.digest()).isEqualTo(end);
    assertThat(game.say("step")).isEqualTo("Paused at tick 121 (2.02 s).");

    game.say("seek 1", "resume");
    game.pass(60);
    assertThat(game.say("inspect tally.presses")).isEqualTo("1");
    assertThatThrownBy(() -> game.say("seek 2.02"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("choose a time from 0.00 s to 2.00 s");
  }

  @Test
  void effectsHappenAgainAfterARewindAndALoopStoresNothing() throws IOException {
    Path stored = home.resolve("saves/tally/data/presses");
    game.playTwoSeconds();
    game.say("rewind 2", "tap 1 use");
    game.pass(1);
    game.say("tap 1 use");
    game.pass(1);
    game.say("tap 1 use");
    game.pass(58);
    game.say("loop 1");
    game.pass(61);

    assertThat(game.say("inspect tally.presses")).isEqualTo("1");
    game.run.engine().end();
    assertThat(stored).hasContent("3");
  }

  @Test
  void anEditRestartsTheLoopAndTheFirstFieldThatDiffersIsNamed() {
    game.playTwoSeconds();
    String end = game.digest();
    assertThat(game.say("loop 1,5s")).isEqualTo("Looping from 0.50 s to 2.00 s.");
    game.pass(180);
    assertThat(game.digest()).isEqualTo(end);
    game.pass(40);

    ((FolderContent) game.services.registry().resident(Content.class)).put(Tally.STEP_FILE, "7");
    game.pass(90);

    assertThat(game.tick()).isEqualTo(120);
    assertThat(game.say("inspect tally.presses")).isEqualTo("2");
    assertThat(game.run.time().comparison())
        .startsWith("The loop first differs from the old run at tick 31 (0.52 s): tally.sum (");
    assertThat(game.say("loop OFF")).isEqualTo("Playing from tick 120 (2.00 s).");
    game.pass(5);
    assertThat(game.tick()).isEqualTo(125);
  }

  @Test
  void goingBackEndsACrashAndTheFailingInputIsKept() {
    game.tally.failingTick = 50;
    game.pass(49);
    game.say("tap 1 use");
    game.pass(5);
    assertThat(game.run.engine().halt()).isPresent();
    assertThat(game.run.time().marks().all())
        .extracting(Marks.Mark::kind, Marks.Mark::tick)
        .containsExactly(tuple(Marks.Kind.CRASH, 49L));

    game.say("seek 0.5", "step 20");

    assertThat(game.run.engine().halt()).isEmpty();
    assertThat(game.say("inspect tally")).contains("\"presses\":1", "\"ticks\":50");
  }

  @Test
  void whenFindsChangesInThePastAndTheFuture() {
    game.playTwoSeconds();
    game.say("seek 1");

    assertThat(game.say("when tally.presses").lines())
        .containsExactly("tick 31 (0.52 s): 0 -> 1", "tick 91 (1.52 s): 1 -> 2");
    assertThat(game.say("when tally.ticks"))
        .isEqualTo("ticks 1 to 120 (0.02 s to 2.00 s): 0 -> 120");
    assertThat(game.say("when air")).isEqualTo("air has not changed since tick 0 (0.00 s).");
    assertThatThrownBy(() -> game.say("when tally.preses"))
        .hasMessageContainingAll("tally has no 'preses'", "presses");
    assertThat(game.tick()).isEqualTo(60);
  }

  @Test
  void whenSearchesTheDistantPastByItsKeyframes() {
    game.playTwoSeconds();
    game.pass(330 * 60);

    assertThat(game.say("when tally.presses").lines())
        .hasSize(3)
        .endsWith("tick 31 (0.52 s): 0 -> 1", "tick 91 (1.52 s): 1 -> 2")
        .first()
        .asString()
        .contains("may be missing");
  }

  @Test
  void ordinaryPlayReachesTheLastMinute() throws BundleException {
    try (var play = new TimedRun(home.resolve("other"), false)) {
      play.pass(100 * 60);

      assertThat(play.say("rewind 60")).isEqualTo("Playing from tick 2400 (40.00 s).");
      assertThat(play.say("rewind 30")).endsWith(", where the history begins.");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rewind -1",
        "seek soon",
        "step -3",
        "step 1.5",
        "step 9999999",
        "loop on",
        "speed 0",
        "speed 100"
      })
  void aScriptWithAWrongArgumentIsRefusedBeforeItRuns(String command) {
    assertThatThrownBy(() -> Script.parse("s.txt", "\n1 " + command))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("s.txt:2", "'" + command.split(" ", 2)[1] + "' is not");
  }

  @Test
  void aKeyWithDotsInItIsFound() {
    JsonNode tree =
        StateTree.of(
            Snapshot.builder(1)
                .state("a.b", "{\"c\":{\"d\":1},\"c.d\":[5,{\"E\":2,\"e\":3}]}".getBytes(UTF_8))
                .build());

    assertThat(StateTree.find(tree, "a.b.c.d[1].e").asInt()).isEqualTo(3);
    assertThat(StateTree.find(tree, "a.b.c.d[1].E").asInt()).isEqualTo(2);
    assertThatThrownBy(() -> StateTree.require(tree, "a.b.c.d[2]"))
        .hasMessageContaining("choose from [0] to [1]");
  }
}
