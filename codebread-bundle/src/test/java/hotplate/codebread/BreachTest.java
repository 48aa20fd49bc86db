package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.RoomState;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.StillAir;
import org.junit.jupiter.api.Test;

class BreachTest {
  private static final String METEOR = Play.incident("meteor", 0, "room = \"Hold\"");

  @Test
  void aBreachIsAnnouncedVentsTheRoomIsPatchedAndTheTankRefillsIt() {
    try (Play play = Play.of(Play.GALLEY + METEOR, 1, 0, new CpuFluid())) {
      play.use(0, "patch-locker");
      play.walk(0, 3.5, 3.5, 0.3);
      Breach breach = play.world().breaches.get(0);
      RoomState hold = play.world().rooms.get(1);
      assertThat(hold.threatened).isTrue();
      play.until(8, () -> breach.stage == Breach.Phase.OPEN);
      assertThat(play.world().tick).isEqualTo(8 * 60 + 1);

      assertThat(play.until(12, () -> hold.air.density() < 1 / Math.E))
          .as("the time constant")
          .isBetween(7.0, 10.0);
      assertThat(play.world().rooms.get(0).air.density())
          .as("behind a shut door")
          .isGreaterThan(0.95f);

      play.face(0, breach.x() + breach.inward.dx() * 0.1, breach.y() + breach.inward.dy() * 0.1);
      play.tap(0, Action.USE);
      play.idle(1.5);
      double vented = play.shiftState().air().readings().ventedOxygen();
      assertThat(breach.stage).isEqualTo(Breach.Phase.PATCHED);
      assertThat(play.carried(0)).isEmpty();

      play.until(22, () -> !hold.refilling);
      assertThat(hold.air.density()).isGreaterThan(0.9f);
      assertThat(play.shiftState().tankLeft()).isBetween(70f, 100f);
      assertThat(play.shiftState().air().readings().ventedOxygen()).isEqualTo(vented);
    }
  }

  @Test
  void escapingAirDragsPeopleAndLooseItemsAndASmallTankRunsOut() {
    String toml =
        Play.GALLEY
            + METEOR
            + "hole_cells = 2\n[shift.tuning]\nmeteor_warning_seconds = 5\ntank_capacity = 2";
    try (Play play = Play.of(toml, 1, 0, new CpuFluid())) {
      play.use(0, "patch-locker");
      play.idle(1);
      play.tap(0, Action.USE);
      Breach breach = play.world().breaches.get(0);
      play.walk(0, breach.x() + breach.inward.dx() * 2, breach.y() + breach.inward.dy() * 2, 0.2);
      play.tap(0, Actions.DROP);
      play.until(5, () -> breach.stage == Breach.Phase.OPEN);
      play.idle(3);

      assertThat(play.person(0).distanceTo(breach.x(), breach.y())).isLessThan(1);
      assertThat(play.count(Event.Kind.LOST_TO_SPACE)).isOne();

      play.tap(0, Action.USE);
      play.idle(3);
      assertThat(play.count(Event.Kind.TANK_EMPTY)).isOne();
      assertThat(play.world().rooms.get(1).air.density()).isLessThan(0.7f);
    }
  }

  @Test
  void meteorsComeFromOutsideAndNeverFromTheCourtyardOfARing() {
    try (Play play = Play.shift("first-orders", 0, 0, 1, new StillAir())) {
      for (int i = 0; i < 25; i++) {
        Breaches.announce(play.shiftState(), play.shiftState().ship().rooms(), 1);
      }
      assertThat(play.world().breaches)
          .hasSize(25)
          .noneMatch(
              breach -> {
                int column = breach.wall.column() - breach.inward.dx();
                int row = breach.wall.row() - breach.inward.dy();
                return column >= 9 && column <= 15 && row >= 8 && row <= 13;
              });
    }
  }
}
