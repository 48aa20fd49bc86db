package hotplate.kit.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestContext;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressFileTest {
  static final class Wins {
    int wins;
  }

  private final TestContext context =
      new TestContext(Launch.of("game", Map.of()), new FolderContent());

  private ProgressFile<Wins> open() {
    return ProgressFile.of(context, "wins.json", Wins::new)
        .withVersion(2, (old, from) -> old.wins *= 10)
        .withCheck(read -> read.wins >= 0);
  }

  private String stored() {
    return new String(context.storage().read("wins.json").orElseThrow(), UTF_8);
  }

  @Test
  void twoCopiesOfAGameKeepEachOthersProgress() {
    ProgressFile<Wins> first = open();
    assertThat(first.get().wins).isZero();
    open().update(now -> now.wins++);
    first.update(now -> now.wins++);
    assertThat(stored()).isEqualTo("{\"version\":2,\"wins\":2}");
  }

  @Test
  void anEarlierVersionIsMigratedOnce() {
    context.storage().write("wins.json", "{\"version\":1,\"wins\":3}".getBytes(UTF_8));
    open().update(now -> now.wins++);
    assertThat(open().get().wins).isEqualTo(31);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{}", "{\"version\":3}", "{\"version\":2,\"wins\":-1}"})
  void anUnusableFileIsReportedOnceAndLeftAlone(String text) {
    context.storage().write("wins.json", text.getBytes(UTF_8));
    ProgressFile<Wins> file = open();
    file.update(now -> now.wins++);
    file.update(now -> now.wins++);
    assertThat(file.get().wins).isEqualTo(2);
    assertThat(stored()).isEqualTo(text);
    assertThat(context.notices()).singleElement().asString().contains("wins.json", "not saved");
  }
}
