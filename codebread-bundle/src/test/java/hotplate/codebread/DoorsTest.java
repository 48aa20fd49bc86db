package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.input.Action;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Menu;
import hotplate.cpufluid.CpuFluid;
import org.junit.jupiter.api.Test;

class DoorsTest {
  @Test
  void anAutomaticDoorOpensForWhoeverComesAndShutsBehindThem() {
    try (Play play = Play.galley(1, "")) {
      Door door = play.world().doors.get(0);
      play.hold(0, Action.RIGHT, 2.2);
      play.idle(0.5);

      assertThat(play.person(0).x).as("never held up").isCloseTo(2.5f + 8.8f, within(0.05f));
      assertThat(play.count(Event.Kind.DOOR_OPENING)).isOne();
      assertThat(door.opening).isZero();
    }
  }

  @Test
  void aLockedDoorStaysAsItIsSet() {
    try (Play play = Play.galley(1, "")) {
      play.setDoor(0, 0, "Locked open");
      play.hold(0, Action.LEFT, 2);
      assertThat(play.world().doors.get(0).opening).isOne();

      play.setDoor(0, 0, "Locked closed");
      play.hold(0, Action.LEFT, 0.3);
      play.idle(0.5);
      play.hold(0, Action.RIGHT, 1);
      assertThat(play.person(0).x).isLessThan(7);
    }
  }

  @Test
  void aDoorNeverClosesOnSomeone() {
    try (Play play = Play.galley(2, "")) {
      play.walk(1, 7.5, 4.5, 0.1);
      play.walk(0, 6.4, 3.4, 0.1);
      play.hold(0, Action.RIGHT, 0.02);
      play.tap(0, Action.USE);
      play.choose(0, "Locked closed");
      play.idle(2);
      assertThat(play.world().doors.get(0).opening).isOne();

      play.hold(1, Action.RIGHT, 1);
      assertThat(play.world().doors.get(0).opening).isZero();
    }
  }

  @Test
  void twoPlayersShareOneDoorsMenuWithACursorEach() {
    try (Play play = Play.galley(2, "")) {
      for (int player : new int[] {1, 0}) {
        play.walk(player, 6.3, 3.4 + player * 1.2, 0.1);
        play.hold(player, Action.RIGHT, 0.02);
        play.tap(player, Action.USE);
      }
      play.tap(1, Action.UP);
      assertThat(play.world().crew).extracting(person -> person.cursor).containsExactly(0, 2);

      play.choose(0, "Locked open");

      assertThat(play.person(1).menu.entries())
          .filteredOn(Menu.Entry::current)
          .extracting(entry -> entry.label().toString())
          .containsExactly("Locked open");
      assertThat(play.person(1).cursor).isEqualTo(2);
    }
  }

  @Test
  void aShutDoorStopsAirAndAnOpenOneLetsItIntoAnEmptyRoom() {
    try (Play play =
        Play.of(Play.GALLEY.replace("\"Hold\"", "\"Hold\", air = 0"), 1, 0, new CpuFluid())) {
      play.idle(2);
      assertThat(play.world().rooms.get(1).air.density()).isZero();

      play.setDoor(0, 0, "Locked open");
      play.idle(3);
      assertThat(play.world().rooms)
          .allSatisfy(room -> assertThat(room.air.density()).isBetween(0.4f, 0.6f));
    }
  }
}
