package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Dock;
import hotplate.codebread.rules.voyage.Legs;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.codebread.rules.voyage.catalog.Sign;
import hotplate.codebread.rules.voyage.catalog.Trigger;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.StillAir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Upgrades, routes and events: the game's own, a pack's, and what their triggers do. */
class VoyageContentTest {
  @Test
  void theGamesOwnAreSoundAndEachUpgradeFindsRoomOnEachShip() {
    FolderContent content = Packs.base();
    var library = new Library(Source.installed(content));
    assertThat(library.problems("codebread")).isEmpty();
    assertThat(library.voyages()).isNotEmpty();
    for (Selection selection : library.voyages()) {
      VoyageContent own = library.voyageContent(selection);
      assertThat(own.upgrades()).hasSizeGreaterThanOrEqualTo(20);
      assertThat(own.plan().legs()).isGreaterThanOrEqualTo(8);
      var voyage = new Voyage(own, new VoyageState());
      ShiftState shift =
          Legs.start(voyage, ShiftFactory.launch(own.base(), new StillAir(), 1, 0, 1));
      for (Upgrade upgrade : own.upgrades().values()) {
        shift = Dock.install(voyage, shift, upgrade.id());
      }
      int props =
          own.upgrades().values().stream().mapToInt(upgrade -> upgrade.props().size()).sum();
      assertThat(voyage.state().fittings).as(selection.shift()).hasSize(props);
    }
  }

  @Test
  void theManualsExamplesMakeASoundPackThatJoinsThePools() throws IOException {
    String page = Files.readString(Path.of("../docs/codebread-voyage.md"));
    String examples =
        Pattern.compile("```toml\\R(.*?)```", Pattern.DOTALL)
            .matcher(page)
            .results()
            .map(found -> found.group(1))
            .collect(Collectors.joining());
    var library =
        new Library(Source.installed(Packs.base().put("docs:codebread/tour.toml", examples)));

    assertThat(library.problems("docs")).isEmpty();
    VoyageContent maiden = library.voyageContent(library.voyages().get(0));
    assertThat(List.of(maiden.upgrades(), maiden.routes(), maiden.encounters()))
        .allSatisfy(pool -> assertThat(pool.keySet()).anyMatch(id -> id.startsWith("docs:")));
    assertThat(
            Stream.of(Trigger.Effect.values(), Sign.values(), Route.Scenery.values())
                .flatMap(Stream::of))
        .allSatisfy(
            word ->
                assertThat(page)
                    .contains("`" + word.name().toLowerCase(Locale.ROOT).replace('_', '-') + "`"));
    assertThat(maiden.upgrades().values())
        .filteredOn(upgrade -> upgrade.id().startsWith("codebread:"))
        .allSatisfy(upgrade -> assertThat(page).contains(upgrade.name()));
  }

  @Test
  void aFaultIsReportedAtItsLineAndSpoilsNoVoyage() {
    String faulty =
        """
        upgrades.a = { brief = '-', price = 5, props = ['ovne'] }
        upgrades.b = { brief = '-', price = 5, scale = { walk_sped = 2 } }
        upgrades.c = { brief = '-', price = 5, triggers = [{ do = 'water' }] }
        routes.a = { brief = '-', triggers = [{ on = 'baked', do = 'points' }] }
        events.a = { text = '-', answers = [{ label = '-', text = '-', price = 5 }] }
        events.b = { text = '-', answers = [{ label = '-', text = '-', chance = 0.5 }] }
        """;
    List<String> causes =
        List.of("ovne", "walk_sped", "nothing sets", "amount", "one is free", "go together");
    var library =
        new Library(
            Source.installed(
                Packs.base()
                    .put("more:codebread/a.toml", faulty)
                    .put("more:codebread/b.toml", Trip.SHORT + "after = 'maiden-voyag'")));

    for (String cause : causes) {
      assertThat(library.problems("more"))
          .anyMatch(
              problem ->
                  problem.line() == causes.indexOf(cause) + 1 && problem.cause().contains(cause));
    }
    assertThat(library.problems("more"))
        .anyMatch(problem -> problem.cause().contains("no other voyage"));
    assertThat(library.voyageContent(library.voyages().get(0)).upgrades())
        .isNotEmpty()
        .doesNotContainKey("more:a");
  }

  @Test
  void aTubeDeliversWhatADrawerHasKeptWarm() {
    try (Trip trip = flying("warming-drawer\", \"pizza-tube", "")) {
      Play play = trip.play;
      play.world().orders.clear();
      play.world().nextOrderTick = Integer.MAX_VALUE;
      Orders.place(play.shiftState(), play.shiftState().catalog().recipe("codebread:focaccia"));
      Ovens.start(
          play.shiftState(),
          null,
          play.the("oven"),
          play.shiftState().catalog().recipe("codebread:marinara"));
      play.idle(45);
      assertThat(play.<Prop>the("oven").bake.doneness()).isEqualTo(Bake.Doneness.BAKED);

      Orders.place(play.shiftState(), play.shiftState().catalog().recipe("codebread:marinara"));
      play.until(1, () -> play.world().delivered == 1);
      assertThat(play.<Prop>the("oven").bake).isNull();
    }
  }

  @Test
  void aDeflectorStopsOneMeteorAndFoamSealsTheNextForAReward() {
    String meteors = Play.incident("meteor", 1, "") + Play.incident("meteor", 2, "");
    try (Trip trip = flying("deflector\", \"hull-foam\", \"ice-scoop", meteors)) {
      trip.play.until(21, () -> trip.play.count(Event.Kind.PATCHED) == 1);
      trip.play.idle(0.1);

      assertThat(trip.play.count(Event.Kind.METEOR_HIT)).isOne();
      assertThat(trip.play.world().score).isEqualTo(15);
    }
  }

  @Test
  void aDroneSavesALonePlayerTwice() {
    try (Trip trip = flying("rescue-drone", "")) {
      for (int faints = 1; faints <= 3; faints++) {
        trip.play.person(0).hurt(1000);
        trip.play.idle(0.1);
        assertThat(trip.play.game.finished()).isEqualTo(faints == 3);
      }
    }
  }

  @Test
  void aPropsTriggerActsInItsOwnRoomAlone() {
    try (Trip trip = flying("rain-maker", "")) {
      Item inside = trip.play.the("wheat");
      Item outside = trip.play.the("tomato");
      outside.place(11.5f, 2.5f);
      inside.waterSeconds = 0;
      outside.waterSeconds = 0;
      trip.play.idle(3.1);

      assertThat(inside.waterShare()).isGreaterThan(0.9f);
      assertThat(outside.waterShare()).isZero();
    }
  }

  @Test
  void theOtherEffectsChangeWhatTheyName() {
    String all =
        """
        upgrades = ["all"]
        [upgrades.all]
        brief = "-"
        price = 0
        triggers = [
          { every_seconds = 0.2, at = "crate", do = "freshen", amount = -1 },
          { every_seconds = 0.2, at = "crate", do = "heat", amount = 2 },
          { every_seconds = 0.2, at = "crate", do = "smoke", amount = 1 },
          { every_seconds = 0.2, at = "crate", air = "warm", do = "item", item = "cheese" },
          { every_seconds = 0.2, at = "oven", air = "stale", do = "item", item = "cheese" },
          { every_seconds = 0.2, at = "oven", do = "leak", amount = 0.5 },
          { every_seconds = 0.2, at = "oven", do = "grow", amount = 10 },
          { every_seconds = 0.2, at = "crate", uses = 1, do = "ignite" },
          { every_seconds = 0.7, do = "douse" },
          { every_seconds = 0.9, do = "repair" },
          { every_seconds = 2, do = "patience", amount = -30 },
        ]
        """;
    try (Trip trip = Trip.of(Trip.voyage(60, all), 1, 0, new CpuFluid())) {
      Play play = trip.play;
      trip.depart();
      play.<Item>the("wheat").plant.crop = 0;
      play.idle(2.1);

      AirSample galley = play.world().rooms.get(0).air;
      AirSample hold = play.world().rooms.get(1).air;
      assertThat(galley.density()).isLessThan(0.95f);
      assertThat(List.of(hold.carbonDioxide(), hold.heat(), hold.smoke()))
          .allMatch(level -> level > 0.1f);
      assertThat(play.world().items)
          .filteredOn(item -> item.kindId.equals("codebread:cheese"))
          .hasSize(2)
          .allMatch(item -> play.shiftState().roomOf(item) == 1);
      assertThat(play.<Item>the("wheat").plant.crop).isOne();
      assertThat(
              Stream.of(Event.Kind.IGNITED, Event.Kind.FIRE_OUT, Event.Kind.REPAIRED)
                  .map(play::count))
          .containsOnly(1L);
      assertThat(play.world().orders.get(0).shareLeft()).isLessThan(0.7f);
    }
  }

  @Test
  void anEventsOutcomeLastsForOneLeg() {
    try (Trip trip = Trip.of(Trip.SHORT)) {
      trip.depart();
      trip.state()
          .chart
          .get(0)
          .set(
              0,
              new VoyageState.Waypoint("codebread:home-orbit", "codebread:critic", List.of(0, 1)));
      trip.endLeg(100);
      trip.choose(VoyageCommand.Plain.CONTINUE);
      trip.choose(new VoyageCommand.Answer(0));
      for (int leg = 0; leg < 2; leg++) {
        trip.choose(VoyageCommand.Plain.CONTINUE);
        trip.choose(VoyageCommand.Plain.CONTINUE);
        trip.depart();
        trip.endLeg(100);
      }

      assertThat(trip.state().log)
          .extracting(VoyageState.LegResult::takings)
          .containsExactly(100, 140, 100);
      assertThat(trip.reads()).contains("A new best!");
    }
  }

  private static Trip flying(String upgrades, String incidents) {
    Trip trip = Trip.of(Trip.voyage(60, "upgrades = [\"" + upgrades + "\"]\n") + incidents);
    trip.depart();
    return trip;
  }
}
