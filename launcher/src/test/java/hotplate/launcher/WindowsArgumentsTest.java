package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
  private static final String[] GIVEN = {"a.jar", "b.jar"};

  @Test
  void lettersOutsideAsciiAreTakenFromTheLineAsItWasTyped() {
    assertThat(
            WindowsArguments.restore(
                GIVEN, " pack  \"C:\\Игры 游戏\\\\\" \\\\pc\\a \"\" --a=\"b c\"d \\\"e\\\\\\\""))
        .containsExactly("pack", "C:\\Игры 游戏\\", "\\\\pc\\a", "", "--a=b cd", "\"e\\\"");
  }

  @Test
  void otherwiseJavasOwnKeepTheirWildcards() {
    assertThat(WindowsArguments.restore(GIVEN, "*.jar")).isSameAs(GIVEN);
  }
}
