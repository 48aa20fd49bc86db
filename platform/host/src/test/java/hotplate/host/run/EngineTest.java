package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import hotplate.host.BareHost;
import hotplate.host.store.Frame;
import hotplate.host.store.Save;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.osgi.framework.BundleException;

class EngineTest {
  private static final Launch LAUNCH = Launch.of("counter", Map.of());
  private static final Setup WINDOWED = new Setup(false, 8, 8, "", true, Setup.Keeping.PROGRESS);

  @AutoClose private BareHost bare;
  private Residents residents;

  @BeforeEach
  void start(@TempDir Path home) throws BundleException {
    bare = new BareHost(home);
    bare.addGame(GameInfo.of("counter", "Counter", "", Controls.standard(1)));
    residents = bare.host().residents();
  }

  private static Snapshot snapshot(int version, int bytes) {
    return Snapshot.builder(version).state("ticks", new byte[bytes]).build();
  }

  private String saved(boolean previous) {
    return residents.saves().read("counter", SaveInfo.AUTOSAVE, previous).caption();
  }

  @ParameterizedTest
  @CsvSource({"2,1,newer version", "1,0,ArrayIndexOutOfBounds"})
  void aLoadThatIsRefusedOrCrashesWritesNothing(int version, int bytes, String words) {
    Snapshot unfit = snapshot(version, bytes);
    residents.saves().write(SaveInfo.AUTOSAVE, new Save(LAUNCH, "older", Instant.EPOCH, unfit));
    residents.saves().write(SaveInfo.AUTOSAVE, new Save(LAUNCH, "newer", Instant.EPOCH, unfit));

    try (var engine = new Engine(residents, WINDOWED)) {
      assertThatThrownBy(() -> engine.open(LAUNCH, Optional.of(unfit)))
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining(words);
    }

    assertThat(saved(false)).isEqualTo("newer");
    assertThat(saved(true)).isEqualTo("older");
  }

  @Test
  void theRunningGameOutlivesALoadThatCrashesAndIsAutosavedAtItsEnd() {
    try (var engine = new Engine(residents, WINDOWED)) {
      engine.open(LAUNCH, Optional.empty());
      engine.tick(Frame.live(Input.NONE));

      assertThatThrownBy(() -> engine.open(LAUNCH, Optional.of(snapshot(1, 0))))
          .isInstanceOf(ProblemException.class);
      engine.tick(Frame.live(Input.NONE));

      assertThat(engine.ask(Game::caption)).contains("tick 2");
    }
    assertThat(saved(false)).isEqualTo("tick 2");
  }
}
