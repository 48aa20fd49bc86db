package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.controls.Actions;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A damaged snapshot is refused with a sentence, or else it plays. */
class DamagedSnapshotTest {
  private static final String SHIFT =
      Play.GALLEY.replace("#m.....#", "#m...C.#")
          + "seconds = 20\n"
          + Play.incident("bake", 0, "")
          + Play.incident("fire", 0.5, "room = \"Hold\"\nevery_seconds = 3")
          + Play.incident("meteor", 0, "every_seconds = 4")
          + Play.NO_BREATH
          + "meteor_warning_seconds = 1\n";

  /** When a snapshot is taken. */
  enum Moment {
    EMERGENCY(play -> play.idle(4.3)),
    OVEN_MENU(
        play -> {
          play.use(0, "wheat");
          play.use(0, "oven");
        }),
    PAUSE(play -> play.tap(0, Actions.PAUSE)),
    RESULTS(
        play -> {
          play.until(21, play.game::finished);
          play.idle(1);
        }),
    SELECT(
        play ->
            List.of(Actions.PAUSE, Action.DOWN, Action.DOWN, Action.USE)
                .forEach(action -> play.tap(0, action)));

    @SuppressWarnings("ImmutableEnumChecker") // Each is a function with no state.
    final Consumer<Play> reach;

    Moment(Consumer<Play> reach) {
      this.reach = reach;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "session, /players, 2147483647",
    "session, /crewmates, -1",
    "voyage, /best, null",
    "voyage, /sources/0/text, null",
    "world, /props/0/placement, 999",
    "world, /animals/0/placement, 0",
    "world, /doors, null",
    "world, /rooms, []",
    "world, /orders/0, null",
    "world, /crew/0/seat, 9",
    "world, /crew/0/id, 17",
    "world, /crew/0/facingX, \"NaN\"",
    "world, /crew/0/task, {}",
    "world, /items/0/air/windX, 3e38",
    "world, /breaches/0/room, 7",
    "world, /stars, -1"
  })
  void whatCannotBePlayedIsRefused(String part, String pointer, String json) throws IOException {
    Snapshot snapshot = formatOneWith(part, pointer, json);

    assertThatThrownBy(() -> Fixtures.restore(snapshot))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("earlier save");
  }

  @ParameterizedTest
  @CsvSource({"session, /focus", "session, /focus/held", "world, /lessonsMet", "world, /memories"})
  void aNullFieldTakesItsInitialValue(String part, String pointer) throws IOException {
    try (Game damaged = Fixtures.restore(formatOneWith(part, pointer, "null"));
        Game whole = Fixtures.restore(Fixtures.formatOne(Map.of()))) {
      assertThat(damaged.snapshot().digest()).isEqualTo(whole.snapshot().digest());
    }
  }

  @Test
  void aFew() {
    fuzz(Moment.EMERGENCY, 0, 40);
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource
  void many(Moment moment) {
    fuzz(moment, 1, 1000);
  }

  private static Snapshot formatOneWith(String part, String pointer, String json)
      throws IOException {
    var mapper = new ObjectMapper();
    JsonNode root = mapper.readTree(Fixtures.read("snapshot-1/" + part + ".json"));
    JsonPointer place = JsonPointer.compile(pointer);
    if (root.at(place.head()) instanceof ObjectNode object) {
      object.set(place.last().getMatchingProperty(), mapper.readTree(json));
    } else {
      ((ArrayNode) root.at(place.head()))
          .set(place.last().getMatchingIndex(), mapper.readTree(json));
    }
    return Fixtures.formatOne(Map.of(part, mapper.writeValueAsBytes(root)));
  }

  static void fuzz(Moment moment, long seed, int cases) {
    FolderContent content = Packs.base().put(Play.FILE, SHIFT);
    var launch = new Launch("codebread", Map.of("shift", "test:galley"), 1, 2, 1);
    Snapshot whole;
    try (var play = new Play(content, launch, new StillAir(), new MemoryStorage())) {
      moment.reach.accept(play);
      whole = play.game.snapshot();
    }
    // Pausing a shift would spare the rules their part.
    List<Action> buttons = new ArrayList<>(Actions.CONTROLS.actions());
    buttons.removeAll(List.of(Actions.PAUSE, Action.BACK));
    GameContract.assertSurvivesDamage(
        new CodeBread(new PlainScheduler(), List.of()),
        () -> new TestContext(launch, content).withAir(new StillAir()),
        whole,
        Inputs.random(seed, buttons, 1, 60),
        seed,
        cases);
  }
}
