package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.input.Action;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReloadTest {
  private static final String FILE = Play.GALLEY + Play.NO_BREATH;

  private final Play play = Play.galley(1, "");

  @AfterEach
  void close() {
    play.close();
  }

  @Test
  void editedTuningAndRecipesApplyAtOnceAndDisturbNothing() {
    play.bakeMarinara(0);
    String kitchen = play.content.find("codebread:codebread/kitchen.toml").orElseThrow().text();
    play.content.put(
        "codebread:codebread/kitchen.toml",
        kitchen.replace("least_seconds = 10", "least_seconds = 1"));
    play.content.put(Play.FILE, FILE + "walk_speed = 1");
    play.idle(1);
    play.tap(0, Action.USE);
    float y = play.person(0).y;
    play.hold(0, Action.DOWN, 1);

    assertThat(play.carried(0)).containsExactly("marinara");
    assertThat(play.person(0).y - y).isCloseTo(1, within(0.01f));
    assertThat(play.context.notices()).isEmpty();
  }

  @Test
  void aFaultyEditIsNamedAndTheOldContentPlaysOn() {
    play.content.put(Play.FILE, FILE + "walk_speed = \"fast\"");
    play.hold(0, Action.RIGHT, 0.5);

    assertThat(play.person(0).x).isCloseTo(4.5f, within(0.01f));
    assertThat(play.context.notices())
        .singleElement()
        .asString()
        .startsWith(
            Play.FILE + ":" + (FILE.lines().count() + 1) + ": \"walk_speed\" must be a number");
  }

  @Test
  void aRedrawnShipKeepsTheClockTheCrewAndWhatTheyCarry() {
    play.use(0, "wheat");
    int tick = play.world().tick;
    play.content.put(
        Play.FILE, FILE.replace("#......#..m.m.#\n#woce.t#", "###....#..m.m.#\n###owct#"));
    play.idle(1);

    assertThat(play.world().tick).isEqualTo(tick + 60);
    assertThat(play.carried(0)).containsExactly("wheat");
    assertThat(play.person(0).y).as("moved out of the new wall").isEqualTo(3.5f);
    assertThat(play.the("wheat").x).isEqualTo(4.5f);
  }
}
