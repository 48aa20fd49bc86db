package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The last commit, cloned from a URL and started as the README says. */
@Tag("full")
class FreshCloneIT extends WholeProduct {
  @ParameterizedTest
  @MethodSource("hotplate.launcher.Shell#jdks")
  void itBuildsOnceAndPlaysBothGames(Path jdk) throws IOException {
    Shell.run(folder, "git", "clone", "-q", "file://" + Hotplate.CHECKOUT, "my clone");
    hotplate.from(folder.resolve("my clone/hotplate")).with("JAVA_HOME", jdk.toString());

    for (String game : List.of("qubi", "codebread")) {
      Hotplate.Exit exit =
          hotplate.run("play " + game + " --headless --seconds 1 --size 160x90 --screenshot a.png");

      assertThat(exit.ok().err()).isEqualTo(game.equals("qubi") ? "Building Hotplate...\n" : "");
      assertThat(IntStream.of(pixels("a.png")).distinct().count()).isGreaterThan(50);
    }
    assertThat(Shell.run(folder.resolve("my clone"), "git", "status", "--porcelain")).isEmpty();
  }
}
