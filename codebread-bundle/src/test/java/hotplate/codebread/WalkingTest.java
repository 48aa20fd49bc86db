package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Person;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.StillAir;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
  @Test
  void peopleWalkAtTheTunedSpeedAndStopAtWalls() {
    try (Play play = Play.galley(1, "")) {
      play.hold(0, Action.RIGHT, 0.5);
      assertThat(play.person(0).x).isCloseTo(4.5f, within(0.01f));

      play.hold(0, Action.UP, 1);
      assertThat(play.person(0).y)
          .as("against the props along the wall")
          .isCloseTo(2 + Person.RADIUS_METRES, within(0.01f));
    }
  }

  @Test
  void aWallIsSlidAlongWithoutCatchingOnItsSeams() {
    try (Play play = Play.galley(1, "")) {
      play.hold(0, Action.UP, 1);
      for (int tick = 0; tick < 60; tick++) {
        play.tick(Inputs.hold(0, Action.UP, Action.RIGHT));
      }
      assertThat(play.person(0).x).isCloseTo(2.5f + 4 / (float) Math.sqrt(2), within(0.05f));
    }
  }

  @Test
  void twoWhoMeetHeadOnBumpAndThenSlipPast() {
    try (Play play = Play.galley(2, "")) {
      float closest = 9;
      for (int tick = 0; tick < 70; tick++) {
        play.tick(
            Input.of(
                Inputs.hold(0, Action.RIGHT).player(0), Inputs.hold(0, Action.LEFT).player(0)));
        closest = Math.min(closest, play.person(0).distanceTo(play.person(1).x, play.person(1).y));
      }
      assertThat(closest).isBetween(0.6f, 0.7f);
      assertThat(play.person(0).x).isGreaterThan(play.person(1).x + 1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"first-orders", "short-circuit", "meteor-shower"})
  void eachShipIsARingThatIsWalkedRoundInTwentyFiveSeconds(String shift) {
    FolderContent content =
        Packs.base().put("codebread:codebread/z.toml", "[tuning]\nfaint_oxygen = 0");
    try (var play =
        new Play(
            content,
            Launch.of("codebread", Map.of("shift", shift)),
            new StillAir(),
            new MemoryStorage())) {
      var ways = new ArrayList<>(play.shiftState().ship().doorways());
      int room = play.shiftState().roomOf(play.person(0));
      var rooms = new HashSet<Integer>();
      while (!ways.isEmpty()) {
        int from = room;
        Doorway way =
            ways.stream()
                .filter(each -> each.roomBefore() == from || each.roomAfter() == from)
                .findFirst()
                .orElseThrow();
        ways.remove(way);
        play.walk(0, way.x(), way.y(), 0.5);
        room = way.roomBefore() + way.roomAfter() - from;
        rooms.add(room);
      }
      Spot start = play.shiftState().ship().starts().get(0);
      play.walk(0, start.x(), start.y(), 0.5);

      assertThat(rooms).hasSameSizeAs(play.shiftState().ship().rooms());
      assertThat(play.world().tick).isLessThan(25 * 60);
      assertThat(
              play.shiftState().ship().rooms().stream().mapToInt(each -> each.tiles().size()).sum())
          .isBetween(250, 500);
    }
  }
}
