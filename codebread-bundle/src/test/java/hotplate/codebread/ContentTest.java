package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.AirOptions;
import hotplate.api.game.Launch;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.commands.CodeBreadChecker;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.state.Event;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.StillAir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContentTest {
  private static final String SHIP = Play.GALLEY.substring(0, Play.GALLEY.indexOf("[shift]"));

  private final CodeBreadChecker checker = new CodeBreadChecker(List.of(new CpuFluid()));

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            "#......#..m.m.#",
            "#......#..m.m..",
            8,
            "the hull has a gap: this floor touches space (column 15)"),
        Arguments.of(
            "+...2..#\n#..1...+", "#...2..#\n#..1...#", 4, "Hold cannot be reached from the start"),
        Arguments.of(
            "#......#......#",
            "#......#..?...#",
            5,
            "the legend does not say what '?' is (column 11)"),
        Arguments.of("#......#......#", "#......#..\t...#", 5, "the map holds a tab"),
        Arguments.of("#......#......#", "#......#..+...#", 5, "this door does not stand in a wall"),
        Arguments.of("#......#......#", "#x.....#......#", 4, "props wall this in"),
        Arguments.of("#......#......#", "#.............#", 7, "Hold and Galley are the same room"),
        Arguments.of("@..@", "....", 3, "the crew has nowhere to start"),
        Arguments.of("#OHT", "#O.T", 3, "the ship has no hatch"),
        Arguments.of("\"fridge\"", "\"frigde\"", 19, "write \"fridge\" if you meant that"),
        Arguments.of("[\"marinara\"]", "[\"hawaii\"]", 32, "there is no recipe \"hawaii\""),
        Arguments.of(
            "[\"marinara\"]",
            "[\"funghi\"]",
            32,
            "Funghi needs Mushroom, which has no source on Galley"),
        Arguments.of("[shift]", "[shift]\nstars = [3, 2, 1]", 32, "not three rising scores"),
        Arguments.of("[shift]", "[shift]\nsecs = 3", 32, "the key \"secs\" is unknown"),
        Arguments.of(
            "[shift]",
            "[shift]\nincidents = [{kind = \"fire\", at_seconds = 1, room = \"Attic\"}]",
            32,
            "has no room \"Attic\""),
        Arguments.of(
            "[shift]",
            "[recipes.odd]\ningredients = [\"weat\"]\nleast_seconds = 1\ngreatest_seconds = 2\nprice = 1\n[shift]",
            32,
            "there is no item \"weat\""),
        Arguments.of(
            "[shift]",
            "[items.odd]\nmodel = \"assets/odd.glb\"\n[shift]",
            32,
            "there is no file \"assets/odd.glb\""),
        Arguments.of(
            "[shift]",
            "[ship.tuning]\nwalk_speed = nan\n[shift]",
            32,
            "choose a number from 0.1 to 20"),
        Arguments.of("#P....x#", "#P" + ".".repeat(200) + "#", 3, "keep each side to 128"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsReportedWithItsFileLineAndCause(String good, String bad, int line, String words) {
    FolderContent content = Packs.base().put(Play.FILE, Play.GALLEY.replace(good, bad));
    List<Problem> problems = new Library(Source.installed(content), id -> false).problems("test");

    assertThat(problems)
        .extracting(Problem::sentence)
        .anySatisfy(
            sentence ->
                assertThat(sentence).startsWith(Play.FILE + ":" + line + ": ").contains(words));
  }

  @ParameterizedTest
  @CsvSource({"ovn, write \"oven\"", "spices:oven, install the pack \"spices\""})
  void anUnknownNameInTheLegendIsTheOnlyProblemThatPlayersAreShown(String name, String remedy) {
    FolderContent content =
        Packs.base().put(Play.FILE, Play.GALLEY.replace("\"oven\"", "\"" + name + "\""));

    assertThat(new Library(Source.installed(content)).problems("test"))
        .singleElement()
        .extracting(Problem::remedy)
        .asString()
        .startsWith(remedy);
  }

  @Test
  void meteorsNeedPatchesAndAHullToHit() {
    String walledIn =
        Play.GALLEY
            .replace("#\n", "##\n")
            .replace("\n#", "\n##")
            .replace("#P", "#.")
            .replace("#".repeat(17), "#".repeat(17) + "\n" + "#".repeat(17));
    FolderContent content =
        Packs.base().put(Play.FILE, walledIn + Play.incident("meteor", 1, "room = \"Hold\""));

    assertThat(new Library(Source.installed(content)).problems("test"))
        .extracting(Problem::cause)
        .containsExactly(
            "meteors fall, but there are no patches on Galley", "no meteor can open Hold");
  }

  @Test
  void everyProblemOfAPackIsReportedAtOnceAndOtherPacksStillPlay() {
    FolderContent content =
        Packs.base()
            .put(Play.FILE, SHIP.replace("m.m.#", "m.m..").replace("\"bin\"", "\"bun\""))
            .put(
                "test:codebread/more.toml",
                "[plants.basil]\nyields = \"leaf\"\nyield_seconds = 1\n")
            .put("test:codebread/binary.toml", new byte[] {(byte) 0xff});

    assertThat(checker.check(content, "test")).hasSize(5);
    assertThat(
            new Library(Source.installed(content))
                .shiftContent(new Selection("codebread:first-orders", ""))
                .ship()
                .name())
        .isEqualTo("The Doughnut");
  }

  static Stream<UnaryOperator<String>> habits() {
    return Stream.of(
        text -> "\uFEFF" + text.replace("\n", "\r\n"),
        text -> text.indent(4),
        text -> text.replace("#\n", "#  \n").replace("map = '''\n", "map = '''\n\n"),
        text ->
            text.replace("\"oven\"", "\" Oven\"")
                .replace("[ship", "[Ship")
                .replace("room =", "ROOM ="),
        text ->
            text.replace("x", "é")
                .replace("\né =", "\n\"e\u0301\" =")
                .replace("eétinguisher", "extinguisher"));
  }

  @ParameterizedTest
  @MethodSource("habits")
  void aShipReadsTheSameHoweverItIsTypedOrSaved(UnaryOperator<String> habit) {
    Ship clean = ship(SHIP);
    Ship typed = ship(habit.apply(SHIP));

    assertThat(typed.layout()).isEqualTo(clean.layout());
    assertThat(typed.rooms()).isEqualTo(clean.rooms());
  }

  @Test
  void theGamesOwnPackIsSoundAndHasTwelveShiftsOnSixShipsAfterTheTutorial() {
    var library = new Library(Source.installed(Packs.base()), id -> false);
    List<ShiftContent> shifts =
        library.listed().stream()
            .filter(selection -> selection.ship().isEmpty())
            .skip(1)
            .map(library::shiftContent)
            .toList();

    assertThat(library.problems("codebread")).isEmpty();
    assertThat(shifts).hasSizeGreaterThanOrEqualTo(12);
    assertThat(shifts.stream().map(shiftContent -> shiftContent.ship().id()).distinct()).hasSize(6);

    ShiftContent bench =
        library.shiftContent(new Selection(Selection.DEFAULT_SHIFT, "codebread:bench"));
    assertThat(List.of(Atmosphere.grid(bench).width(), Atmosphere.grid(bench).height()))
        .containsOnly(256);
    assertThat(bench.tuning().air())
        .isEqualTo(AirOptions.DEFAULT.with(AirOptions.Model.CLASSIC).withIterations(50));
  }

  static Stream<String> recipes() {
    return new Library(Source.installed(Packs.base()))
            .shiftContent(new Selection("codebread:first-orders", ""))
            .catalog()
            .recipes()
            .keySet()
            .stream();
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void eachRecipeCanBeDelivered(String recipe) {
    try (Play play =
        Play.of(
            Play.GALLEY
                    .replace("marinara", recipe)
                    .replace("\"crate\"", "\"dryer\"")
                    .replace("[shift]", "[props.dryer]\ngives = [\"dried-tomato\"]\n[shift]")
                + Play.incident("sprout", 0, "")
                + Play.NO_BREATH,
            0,
            1,
            new StillAir())) {
      play.until(45, () -> play.world().delivered == 1);

      assertThat(play.events)
          .filteredOn(event -> event.kind() == Event.Kind.DELIVERED)
          .extracting(Event::what)
          .containsExactly(recipe);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"doughnut", "calzone", "baguette", "farfalle", "grissino", "stromboli"})
  void crewmatesDeliverOnEachShip(String ship) {
    FolderContent content =
        Packs.base().put("codebread:codebread/z.toml", "[tuning]\nperson_breath = 0");
    try (var play =
        new Play(
            content,
            new Launch("codebread", Map.of("ship", ship), 0, 2, 1),
            new StillAir(),
            new MemoryStorage())) {
      play.until(60, () -> play.world().delivered == 1);

      assertThat(play.game.state()).containsEntry("ship", "codebread:" + ship);
    }
  }

  @Test
  void theSampleShipPassesTheCheck() {
    FolderContent content = Packs.base();
    checker.samples("mine").forEach((path, text) -> content.put("mine:" + path, text));

    assertThat(content.find("mine:codebread/shuttle.toml")).isPresent();
    assertThat(checker.check(content, "mine")).isEmpty();
  }

  @Test
  void theCheckFindsAShipOnWhichTheCrewSuffocates() {
    FolderContent content = Packs.base().put(Play.FILE, SHIP + "[ship.tuning]\nstart_oxygen = 0.1");

    assertThat(checker.check(content, "test"))
        .singleElement()
        .extracting(Problem::sentence)
        .asString()
        .contains(Play.FILE + ":1: ", "both had fainted after 5 s");
  }

  @Test
  void aPacksFileThatIsPlayedByItsPathSaysHowToReachTheRest(@TempDir Path folder)
      throws IOException {
    Path file = Files.createDirectory(folder.resolve("codebread")).resolve("hot.toml");
    Files.writeString(file, SHIP + "[plants.chilli]\ncolour = 'red'\nyields = 'chilli'");
    Launch launch = Launch.of("codebread", Map.of("ship", file.toString()));

    assertThatThrownBy(() -> new Play(Packs.base(), launch, new StillAir(), new MemoryStorage()))
        .hasMessageContainingAll(
            ":" + (SHIP.lines().count() + 2) + ": \"red\" is not a colour",
            "define it under [items.chilli]",
            "hotplate pack link",
            "PACK:hot");
  }

  @Test
  void aLooseFileIsPlayableByItselfAndItsPathStaysOutOfTheDigest(@TempDir Path folder)
      throws IOException {
    var digests = new HashSet<String>();
    for (String name : List.of("One.toml", "two.toml")) {
      String path = Files.writeString(folder.resolve(name), SHIP).toString();
      try (var play =
          new Play(
              Packs.base(),
              Launch.of("codebread", Map.of("ship", path)),
              new StillAir(),
              new MemoryStorage())) {
        play.idle(0.5);
        play.reopen();
        assertThat(play.context.notices()).isEmpty();
        digests.add(play.game.snapshot().digest());
      }
    }
    assertThat(digests).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "shift|thin-ar|write \"codebread:thin-air\"",
        "ship|missing.toml|no such file",
        "ship|thin-air|there is no ship in this file",
        "shift|free-play|names no ship"
      })
  void aWrongOptionGetsASentence(String option, String value, String words) {
    assertThatThrownBy(
            () ->
                new Play(
                    Packs.base(),
                    Launch.of("codebread", Map.of(option, value)),
                    new StillAir(),
                    new MemoryStorage()))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(words);
  }

  private static Ship ship(String text) {
    return new Library(Source.installed(Packs.base().put(Play.FILE, text)))
        .shiftContent(new Selection(Selection.DEFAULT_SHIFT, "test:galley"))
        .ship();
  }

  /** A pack's shift may aim a meteor at these rooms of the released ships. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "doughnut | Bridge,Cold store,Kitchen,Scullery,Garden,Engine room",
        "calzone | Bridge,Kitchen,Cargo hold,Engine room,Garden,Workshop",
        "baguette | Bridge,Quarters,Kitchen,Garden,Scullery,Engine room,Cargo hold"
      })
  void theReleasedShipsKeepTheirRooms(String ship, String rooms) {
    var library = new Library(Source.installed(Packs.base()));
    assertThat(
            library
                .shiftContent(new Selection(Selection.DEFAULT_SHIFT, "codebread:" + ship))
                .ship()
                .rooms())
        .filteredOn(room -> !room.hull().isEmpty())
        .extracting(Room::name)
        .contains(rooms.split(","));
  }
}
