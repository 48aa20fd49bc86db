package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.inventory.Counters;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Dough;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.testkit.StillAir;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kneading, topping, passing and throwing, with the players' own buttons. */
class KitchenTest {
  @Test
  void onePlayerPassesWhatTheOtherKneadsTopsBakesAndDelivers() {
    try (Play play = TeamKitchen.calm(2, 0, "")) {
      for (String crop : List.of("wheat", "tomato")) {
        play.use(1, crop);
        play.use(1, "window");
        play.reopen();
        play.use(0, "window");
      }
      play.use(0, "oven");
      assertThat(play.person(0).offer.label()).hasToString("Knead and top a pizza first");

      play.use(0, "board");
      play.idle(0.5);
      play.reopen();
      play.idle(1.1);
      assertThat(play.person(0).offer.label()).hasToString("Top with tomato");
      play.tap(0, Action.USE);
      assertThat(play.person(0).offer.label()).hasToString("Take the unbaked Marinara");
      play.tap(0, Action.USE);
      play.use(0, "oven");
      play.idle(10.1);
      play.tap(0, Action.USE);
      play.use(0, "hatch");

      assertThat(play.world().delivered).isOne();
    }
  }

  @Test
  void risenDoughAddsItsBonusToThePrice() {
    try (Play play = TeamKitchen.calm(1, 0, "tip_share = 0")) {
      Item pizza = TeamKitchen.give(play, 0, "marinara");
      pizza.dough = new Dough();
      pizza.dough.risen = 1;
      play.use(0, "hatch");
      assertThat(play.world().score).isEqualTo(28);
    }
  }

  @Test
  void aToppingThatMakesNoPizzaIsNotOffered() {
    try (Play play = TeamKitchen.calm(1, 0, "")) {
      TeamKitchen.give(play, 0, "cheese");
      TeamKitchen.give(play, 0, "dough");
      play.use(0, "counter");
      assertThat(play.person(0).offer.label()).hasToString("Pick up dough");
    }
  }

  @Test
  void aThrowIsTakenByAWindowStoppedByAWallAndCaughtByAMate() {
    try (Play play = TeamKitchen.calm(2, 0, "")) {
      Item passed = throwWest(play);
      assertThat(passed.counter).isEqualTo(play.<Prop>the("window").id);

      Item stopped = throwWest(play);
      assertThat(stopped.isLoose()).isTrue();
      assertThat(stopped.x).isBetween(8f, 8.5f);

      play.walk(1, 6.3, 3.5, 0.2);
      throwWest(play);
      assertThat(play.carried(0)).containsExactly("tomato");
    }
  }

  @Test
  void theWindBendsAThrow() {
    try (Play play = TeamKitchen.calm(2, 0, "")) {
      Item item = TeamKitchen.give(play, 1, "tomato");
      play.hold(1, Action.LEFT, 0.05);
      play.tap(1, Actions.THROW);
      while (item.flight != null) {
        item.air = new AirSample(1, 0, 0, 8, 0, 0);
        play.idle(1 / 60.0);
      }
      assertThat(item.counter).as("it misses the window").isZero();
      assertThat(item.y).isGreaterThan(4);
    }
  }

  @Test
  void nobodyStandsInsideAPot() {
    try (Play play = TeamKitchen.calm(2, 0, "")) {
      Item pot = play.the("wheat");
      play.walk(1, pot.x, pot.y - 1.5, 0.05);
      play.hold(1, Action.DOWN, 0.6);
      assertThat(play.person(1).distanceTo(pot.x, pot.y)).isGreaterThan(0.5f);
    }
  }

  @Test
  void aShipWithNoBoardHasPocketsForItsLongestRecipe() {
    try (Play play =
        Play.of(
            Play.GALLEY.replace("marinara", "supernova") + Play.incident("sprout", 0, ""),
            1,
            0,
            new StillAir())) {
      assertThat(play.person(0).inventory.pockets).isEqualTo(4);
    }
  }

  @Test
  void aCrewmateToldToGardenPassesCropsAndCooksNothing() {
    try (Play play = TeamKitchen.calm(1, 1, "")) {
      play.tap(0, Actions.ORDER);
      play.choose(0, "Work the garden");
      play.until(10, () -> Counters.itemOn(play.shiftState(), play.the("window")) != null);
      play.idle(10);
      assertThat(play.count(Event.Kind.KNEADED)).isZero();

      play.tap(0, Actions.ORDER);
      play.choose(0, "Do what is needed");
      play.until(45, () -> play.world().delivered == 1);
    }
  }

  @Test
  void aCrewmateToldToFollowStaysNear() {
    try (Play play = TeamKitchen.calm(1, 1, "")) {
      play.tap(0, Actions.ORDER);
      play.choose(0, "Follow me");
      play.idle(6);
      assertThat(play.person(1).distanceTo(play.person(0).x, play.person(0).y)).isLessThan(2.2f);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, true", "0, false"})
  void crewmatesPassThingsOnlyWithTeamwork(int teamwork, boolean passes) {
    try (Play play = TeamKitchen.calm(0, 2, "crewmate_teamwork = " + teamwork)) {
      var holders = new HashMap<Integer, Set<Integer>>();
      play.until(
          60,
          () -> {
            for (Person person : play.world().crew) {
              person.inventory.items.stream()
                  .filter(item -> item.kind.tool() == ItemKind.Tool.NONE)
                  .forEach(
                      item ->
                          holders.computeIfAbsent(item.id, id -> new HashSet<>()).add(person.seat));
            }
            return play.world().delivered == 2;
          });
      assertThat(holders.values().stream().anyMatch(seats -> seats.size() > 1)).isEqualTo(passes);
    }
  }

  @Test
  void aCookMakesRoomInAWindowAndFinishesWhatAPlayerPasses() {
    String ship =
        TeamKitchen.SHIP
            .replace("#.@....W...@..#", "#......W...@..#")
            .replace("#..1...#", "#.@1...#");
    try (Play play = Play.of(ship + Play.NO_BREATH, 1, 1, new StillAir())) {
      play.tap(0, Actions.ORDER);
      play.choose(0, "Work the kitchen");
      for (String crop : List.of("tomato", "wheat")) {
        play.use(0, crop);
        play.until(5, () -> Counters.isFree(play.shiftState(), play.the("window")));
        play.use(0, "window");
      }
      play.until(40, () -> play.world().delivered == 1);
    }
  }

  private static Item throwWest(Play play) {
    Item item = TeamKitchen.give(play, 1, "tomato");
    play.hold(1, Action.LEFT, 0.05);
    play.tap(1, Actions.THROW);
    play.until(1, () -> item.flight == null);
    return item;
  }
}
