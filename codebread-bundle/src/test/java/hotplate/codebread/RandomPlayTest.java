package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.fluid.AirSource;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Inventory;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.walking.Collisions;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.StillAir;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Four players mash the buttons in a small ship where everything happens. */
class RandomPlayTest {
  private static final List<Action> BUTTONS =
      List.of(
          Action.UP,
          Action.DOWN,
          Action.LEFT,
          Action.RIGHT,
          Action.USE,
          Action.USE,
          Actions.DROP,
          Actions.NEXT,
          Actions.THROW);
  private static final Set<Event.Kind> MAKING =
      EnumSet.of(
          Event.Kind.TOOK,
          Event.Kind.HARVESTED,
          Event.Kind.SPROUTED,
          Event.Kind.TOOK_PIZZA,
          Event.Kind.KNEADED);
  private static final Set<Event.Kind> SPENDING =
      EnumSet.of(
          Event.Kind.SOWED,
          Event.Kind.INGREDIENT_USED,
          Event.Kind.DELIVERED,
          Event.Kind.THREW_AWAY,
          Event.Kind.PATCHED,
          Event.Kind.BURNT_UP,
          Event.Kind.LOST_TO_SPACE);
  private static final String MAYHEM =
      Play.GALLEY
              .replace("#m.....#", "#m...C.#")
              .replace("#......#......#", "#......Wv.f...L")
              .replace("#..1...+......#", "#k.1...+.....u#")
              .replace(
                  "[shift]",
                  "k = \"board\"\nu = \"counter\"\nW = \"window\"\nv = \"vent\"\nf = \"fan\"\nL = \"airlock\"\n[shift]")
          + Play.incident("sprout", 1, "every_seconds = 3")
          + Play.incident("bake", 1, "every_seconds = 9")
          + Play.incident("fire", 12, "every_seconds = 20")
          + Play.incident("meteor", 8, "every_seconds = 25\nhole_cells = 2")
          + "[shift.tuning]\nfaint_seconds = 15\nmeteor_warning_seconds = 1\n";

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void nothingThrowsNoItemIsLostOrDoubledAndNobodyIsInAWall(int seed) {
    mash(seed, 4, 1500, seed == 1 ? new CpuFluid() : new StillAir());
  }

  @Tag("full")
  @Test
  void norOverManySeedsWithOrWithoutCrewmates() {
    IntStream.range(10, 110)
        .parallel()
        .forEach(
            seed ->
                mash(
                    seed,
                    seed % 4 == 0 ? 2 : 4,
                    3600,
                    seed % 2 == 0 ? new CpuFluid() : new StillAir()));
  }

  @Test
  void norDoesMashingThroughTheScreens() {
    try (Play play =
        Play.of(MAYHEM.replace("[shift]", "[shift]\nseconds = 2"), 4, 0, new StillAir())) {
      var seen = EnumSet.noneOf(Screen.class);
      for (Input input : Inputs.random(7, Actions.CONTROLS.actions(), 4, 900)) {
        play.tick(input);
        seen.add(play.screen());
      }
      assertThat(seen).contains(Screen.PLAY, Screen.PAUSE, Screen.SELECT);
    }
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void norInATeamKitchenThatIsRestoredAsItGoes(int seed) {
    var buttons = new ArrayList<>(BUTTONS);
    buttons.add(Actions.ORDER);
    String ship =
        TeamKitchen.SHIP.replace("[\"marinara\"]", "[\"marinara\", \"comet\"]")
            + Play.incident("fire", 15, "every_seconds = 20")
            + "[shift.tuning]\nfaint_seconds = 60";
    try (Play play = Play.of(ship, 2, 2, seed % 3 == 0 ? new CpuFluid() : new StillAir())) {
      for (Input input : Inputs.random(seed, buttons, 2, 3600)) {
        play.tick(input);
        if (play.world().tick % 23 == 0) {
          String digest = play.game.snapshot().digest();
          play.reopen();
          assertThat(play.game.snapshot().digest()).isEqualTo(digest);
        }
      }
      assertThat(play.count(Event.Kind.THROWN)).isPositive();
    }
  }

  private static void mash(int seed, int players, int ticks, AirSource air) {
    var launch =
        new Launch("codebread", Map.of("shift", "test:galley"), players, 4 - players, seed);
    try (var play =
        new Play(Packs.base().put(Play.FILE, MAYHEM), launch, air, new MemoryStorage())) {
      var expected = new TreeSet<>(itemIds(play));
      for (Input input : Inputs.random(seed, BUTTONS, players, ticks)) {
        if (play.game.finished()) {
          break;
        }
        play.tick(input);
        for (Event event : play.game.viewModel().events()) {
          if (MAKING.contains(event.kind())
              ? !expected.add(event.subject())
              : SPENDING.contains(event.kind()) && !expected.remove(event.subject())) {
            throw new AssertionError("seed " + seed + ": twice " + event);
          }
        }
        assertThat(itemIds(play)).as("seed %d", seed).isEqualTo(List.copyOf(expected));
        for (Person person : play.world().crew) {
          assertThat(
                  Collisions.isClear(
                      play.shiftState(), person.x, person.y, Person.RADIUS_METRES - 0.03f))
              .as("seed %d: clear at (%s, %s)", seed, person.x, person.y)
              .isTrue();
          assertThat(person.inventory.items.size()).isLessThanOrEqualTo(Inventory.SLOTS);
          assertThat(person.inventory.items.stream().skip(1).noneMatch(item -> item.kind.large()))
              .isTrue();
        }
        assertThat(
                play.world().items.stream()
                    .noneMatch(
                        item ->
                            item.isLoose()
                                && play.shiftState()
                                    .ship()
                                    .deck()
                                    .blocked((int) item.x, (int) item.y)))
            .isTrue();
      }
      assertThat(
              play.count(Event.Kind.PICKED_UP)
                  + play.count(Event.Kind.TOOK)
                  + play.count(Event.Kind.HARVESTED))
          .isPositive();
    }
  }

  private static List<Integer> itemIds(Play play) {
    return Stream.concat(
            play.world().items.stream(),
            play.world().crew.stream().flatMap(person -> person.inventory.items.stream()))
        .map(item -> item.id)
        .sorted()
        .toList();
  }
}
