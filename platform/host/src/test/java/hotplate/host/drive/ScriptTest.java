package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  private static final String CLEAN = "0.5 tap 1 right\n2 swap my build/a.jar\n";

  private static List<String> meaning(String text) {
    return Script.parse("s", text).lines().stream()
        .map(
            line ->
                line.tick()
                    + " "
                    + line.command().verb()
                    + " "
                    + (line.command().verb().isInput()
                        ? line.command().player(Controls.standard(1))
                            + line.command().action(Controls.standard(1))
                        : line.command().arguments()))
        .toList();
  }

  @Test
  void readsTimesAsTicksAndPathsWithSpaces() {
    assertThat(meaning(CLEAN)).containsExactly("30 TAP 0right", "120 SWAP [my build/a.jar]");
  }

  @Test
  void aCommentMayHoldQuotesAndAQuotedNameAHash() {
    assertThat(
            meaning("0 screenshot a.png # the \"after\" picture\n0 swap \"b #2.jar\" // 12\" wide"))
        .containsExactly("0 SCREENSHOT [a.png]", "0 SWAP [b #2.jar]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF0.5 tap 1 right\r\n2 swap my build/a.jar",
            "0.5 TAP 1 Right\r2 Swap my build/a.jar\r",
        "\n\t0.5\ttap  1\tright  \n\n2.0\u00a0swap my build/a.jar \n",
            "2s swap \"my build/a.jar\"\n.5 tap 1 right",
        "# a \"note\"\n0,5 tap 1 right // go\n2 swap my build/a.jar # next",
            "0.5, tap, 1, right\n2; swap; my build/a.jar"
      })
  void readsWhatPeopleReallyType(String text) {
    assertThat(meaning(text)).isEqualTo(meaning(CLEAN));
  }

  @ParameterizedTest
  @CsvSource({
    "tap 1 right,a time in seconds",
    "-1 quit,a time in seconds",
    "1,a time in seconds",
    "1 jump,no command 'jump'",
    "1 tap 1,too few",
    "1 tap 1 up up,too many",
    "1 quit now,too many",
    "1 tap 0 up,no player '0'",
    "1 tap 2 up,only player 1",
    "1 tap 1 fly,no action 'fly'"
  })
  void namesTheLineAndTheCause(String line, String cause) {
    assertThatThrownBy(() -> Script.parse("s.txt", "0 quit\n\n" + line).check(Controls.standard(1)))
        .isInstanceOf(ProblemException.class)
        .hasMessageStartingWith("s.txt:3: ")
        .hasMessageContaining(cause);
  }
}
