package hotplate.api.toml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TomlFileTest {
  private enum Door {
    AUTOMATIC,
    LOCKED_OPEN
  }

  private static final String SHIP =
      """
      name = "Ring"
      bake-seconds = 2
      map = '''
      ###
      #.#
      '''
      [legend]
      a = "pot"
      A = "oven"
      [[door]]
      mode = "Locked open"
      [[door]]
      at = [1,
        2]
      """;

  private static List<String> sentences(TomlFile file) {
    return file.problems().stream().map(Problem::sentence).toList();
  }

  static Stream<String> waysToSave() {
    return Stream.of(
        SHIP,
        "\uFEFF" + SHIP,
        SHIP.replace("\n", "\r\n"),
        SHIP.replace("\n", "\r"),
        SHIP.replace("bake-seconds", "Bake_Seconds").replace("[legend]", "[LEGEND]"));
  }

  @ParameterizedTest
  @MethodSource("waysToSave")
  void readsValuesWithTheirLines(String text) {
    TomlFile file = TomlFile.parse("ship.toml", text);
    Table root = file.root();
    assertThat(root.string("name")).isEqualTo("Ring");
    assertThat(root.number("bake-seconds", 0, 9)).isEqualTo(2);
    assertThat(root.integer("seats", 4, 1, 8)).isEqualTo(4);
    assertThat(root.block("map")).isEqualTo(new TextBlock(List.of("###", "#.#"), 4));
    assertThat(root.table("legend").values()).extracting(Value::key).containsExactly("a", "A");
    List<Table> doors = root.tables("door");
    assertThat(doors).extracting(Table::line).containsExactly(10, 12);
    assertThat(doors.get(0).choice("mode", Door.AUTOMATIC)).isEqualTo(Door.LOCKED_OPEN);
    assertThat(doors.get(1).array("at")).extracting(Value::line).containsExactly(13, 14);
    assertThat(file.problems()).isEmpty();
  }

  @Test
  void collectsEveryProblemInOrderOfLines() {
    TomlFile file =
        TomlFile.parse(
            "a.toml",
            "nmae = 'x'\nseats = 9\nSeats = 1\n[[door]]\nmode = 'ajar'\nwide = 1.5\nzzz = 1");
    file.root().string("name");
    file.root().integer("seats", 1, 8);
    Table door = file.root().tables("door").get(0);
    door.choice("mode", Door.AUTOMATIC);
    door.integer("wide", 1, 3);
    assertThat(sentences(file))
        .containsExactly(
            "a.toml:1: \"name\" is missing; add a line that sets it.",
            "a.toml:1: the key \"nmae\" is unknown here; write \"name\" if you meant that.",
            "a.toml:2: \"seats\" is 9; choose a number from 1 to 8.",
            "a.toml:3: \"seats\" is already set on line 2; remove one of the two.",
            "a.toml:5: \"mode\" cannot be \"ajar\"; use one of automatic, locked-open.",
            "a.toml:6: \"wide\" must be a whole number; round it.",
            "a.toml:7: the key \"zzz\" is unknown here; use one of mode, wide.");
    assertThatThrownBy(file::throwProblems).isInstanceOf(ProblemException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a = \u201Cx\u201D|straight quotes",
        "a = 1,5|with a point",
        "a = winter|in quotes",
        "a\u00A0= 1|no-break"
      })
  void namesTheCauseOfATypingMistake(String line, String remedy) {
    TomlFile file = TomlFile.parse("a.toml", "\n" + line);
    file.root().string("a");
    assertThat(sentences(file))
        .isNotEmpty()
        .allSatisfy(s -> assertThat(s).startsWith("a.toml:2:").contains(remedy));
  }

  @Test
  void aNumberThatIsNoneIsOutOfRange() {
    TomlFile file = TomlFile.parse("a.toml", "a = nan");
    assertThat(file.root().number("a", 3, 0, 9)).isEqualTo(3);
    assertThat(file.problems()).hasSize(1);
  }

  @Test
  void textDamagedAtRandomIsReadOrReportedAndNeverThrows() {
    var random = new SplittableRandom(1);
    List<String> pieces =
        List.of(
            "[",
            "]",
            "[[",
            "{",
            "}",
            "=",
            ".",
            ",",
            "\"",
            "'''",
            "\\u",
            "\n",
            "#",
            "1e999",
            "0x",
            "1979-05-27T07:32:99",
            "+25:00",
            "\uD800",
            "\0",
            "door",
            "99999999999999999999");
    int rounds = Integer.getInteger("fuzz.rounds", 300);
    int reported = 0;
    for (int round = 0; round < rounds; round++) {
      var text = new StringBuilder(SHIP);
      for (int hits = 1 + random.nextInt(4); hits > 0; hits--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(8), pieces.get(random.nextInt(pieces.size())));
      }
      TomlFile file = TomlFile.parse("a.toml", text.toString());
      file.root().values().forEach(TomlFileTest::visit);
      reported += file.problems().isEmpty() ? 0 : 1;
    }
    assertThat(reported).isBetween(rounds / 2, rounds - 1);
  }

  private static void visit(Value value) {
    if (value.isArray()) {
      value.elements().forEach(TomlFileTest::visit);
    } else if (value.isTable()) {
      value.table().orElseThrow().values().forEach(TomlFileTest::visit);
    }
  }

  @Test
  void refusesTextPastTheLimits() {
    assertThat(sentences(TomlFile.parse("a", "#".repeat(TomlFile.MAX_CHARACTERS + 1))))
        .singleElement()
        .asString()
        .contains("longer than");
    for (String deep :
        List.of(
            "a = " + "[".repeat(50_000),
            "a = " + "{b=".repeat(50_000),
            "a" + ".a".repeat(50_000) + "=1")) {
      assertThat(sentences(TomlFile.parse("a", deep)).get(0)).containsIgnoringCase("nest");
    }
  }
}
