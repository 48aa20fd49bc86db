package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.SaveInfo;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import hotplate.host.BareHost;
import hotplate.host.Tally;
import hotplate.host.bundle.Jar;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.Rig;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Save;
import hotplate.testkit.Inputs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.osgi.framework.BundleException;

class EngineTest {
  private static final Launch COUNTER = Launch.of("counter", Map.of());
  private static final RunOptions WINDOWED =
      new RunOptions(false, 8, 8, "", true, RunOptions.Storing.PROGRESS);
  private static final TickRecord BACK = TickRecord.live(Inputs.tap(Action.BACK));

  private final Tally tally = new Tally();
  @AutoClose private BareHost bare;
  private HostServices services;

  @BeforeEach
  void start(@TempDir Path home) throws BundleException {
    bare = new BareHost(home);
    bare.addGame(GameInfo.of("counter", "Counter", "", Controls.standard(1)));
    bare.addGame(tally);
    services = bare.host().services();
  }

  private static Save save(String caption, int version, int bytes) {
    Snapshot snapshot = Snapshot.builder(version).state("ticks", new byte[bytes]).build();
    return new Save(COUNTER, caption, Instant.EPOCH, GameState.of(snapshot), true);
  }

  private String saved(boolean previous) {
    return services.saves().read("counter", SaveInfo.AUTOSAVE, previous).caption();
  }

  private List<String> notices() {
    return services.notices().shown().stream().map(Notices.Notice::text).toList();
  }

  private List<String> saves() {
    return services.saves().list().stream()
        .map(save -> save.name() + ": " + save.caption())
        .toList();
  }

  /** Plays some of one tick, and then enough idle ones for two autosaves. */
  private void play(GameStart start, int count, TickRecord tick) {
    try (var engine = new Engine(services, WINDOWED)) {
      engine.open(start);
      Collections.nCopies(count, tick).forEach(engine::tick);
      Collections.nCopies(610, Rig.IDLE).forEach(engine::tick);
    }
  }

  @ParameterizedTest
  @CsvSource({"2,1,newer version", "1,0,ArrayIndexOutOfBounds"})
  void aLoadThatIsRefusedOrCrashesWritesNothing(int version, int bytes, String words) {
    services.saves().write(SaveInfo.AUTOSAVE, save("older", version, bytes));
    services.saves().write(SaveInfo.AUTOSAVE, save("newer", version, bytes));

    try (var engine = new Engine(services, WINDOWED)) {
      assertThatThrownBy(() -> engine.open(GameStart.from(save("newer", version, bytes))))
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining(words);
    }

    assertThat(saved(false)).isEqualTo("newer");
    assertThat(saved(true)).isEqualTo("older");
  }

  @Test
  void theRunningGameOutlivesALoadThatCrashesAndIsAutosavedAtItsEnd() {
    try (var engine = new Engine(services, WINDOWED)) {
      engine.open(GameStart.anew(COUNTER));
      engine.tick(Rig.IDLE);
      assertThatThrownBy(() -> engine.open(GameStart.from(save("", 1, 0))))
          .isInstanceOf(ProblemException.class);
      engine.tick(Rig.IDLE);
      assertThat(engine.ask(Game::caption)).contains("tick 2");
    }

    assertThat(saved(false)).isEqualTo("tick 2");
  }

  @Test
  void aNewGameInWhichNobodyActsLeavesTheAutosaveAlone() {
    play(GameStart.anew(Tally.LAUNCH), 7, Rig.PRESS);

    play(GameStart.anew(Tally.LAUNCH), 0, Rig.IDLE);
    play(GameStart.anew(Tally.LAUNCH), 2, BACK);

    assertThat(saves()).containsExactly("autosave: 7 presses");
  }

  @Test
  void aNewGameKeepsTheAutosavesThatItDisplaces() {
    for (int presses : new int[] {9, 7, 3, 2, 1}) {
      play(GameStart.anew(Tally.LAUNCH), presses, Rig.PRESS);
    }

    assertThat(saves())
        .containsExactly(
            "autosave: 1 presses",
            "earlier autosave 1: 2 presses",
            "earlier autosave 3: 3 presses",
            "earlier autosave 2: 7 presses");
  }

  @Test
  void aGameThatGoesOnFromTheAutosaveDisplacesNothing() {
    play(GameStart.anew(Tally.LAUNCH), 7, Rig.PRESS);

    play(GameStart.from(services.saves().read("tally", SaveInfo.AUTOSAVE)), 1, Rig.PRESS);

    assertThat(saves()).containsExactly("autosave: 8 presses");
  }

  @Test
  void aSwapOnTrialHoldsNoAutosaveUp() {
    var jar =
        new Jar("other", "1.0.0", Path.of("copy"), Path.of("other.jar"), BundleInfo.Source.USER);
    services.trials().begin(jar, Optional.empty(), Set.of());
    try (var engine = new Engine(services, WINDOWED)) {
      engine.open(GameStart.anew(Tally.LAUNCH));
      engine.tick(Rig.PRESS);

      // As the frame loop does when the game comes to rest.
      engine.checkpoint();
      engine.checkpoints().awaitAutosave();

      assertThat(services.trials().concern("any")).isTrue();
      assertThat(saves()).containsExactly("autosave: 1 presses");
    }
  }

  @Test
  void aTickThatFailsHasNoEffectsUntilItIsPlayedAndThoseBeforeItHaveNoMore() {
    tally.failingTick = 3;
    try (var engine = new Engine(services, WINDOWED)) {
      engine.open(GameStart.anew(Tally.LAUNCH));
      engine.tick(Rig.PRESS);
      engine.tick(Rig.PRESS);
      services.notices().clear();

      assertThat(engine.tick(Rig.PRESS)).isEmpty();
      assertThat(engine.halt().orElseThrow()).contains("planted", "paused");
      assertThat(engine.ask(Game::caption)).contains("2 presses");
      assertThat(notices()).isEmpty();

      engine.suspension().suspend();
      assertThat(engine.suspension().resume()).isEmpty();
      assertThat(engine.tick(Rig.PRESS)).isPresent();
      assertThat(notices()).containsExactly("press 3");
    }
    assertThat(services.folders().saves().resolve("tally/data/presses")).hasContent("3");
  }

  @Test
  void aGameThatRestoresAnotherStateIsNamedWithItsFieldAtTheFirstCheckpointAndPlaysOn() {
    tally.restoring = sum -> 0;

    play(GameStart.anew(Tally.LAUNCH), 0, Rig.IDLE);

    assertThat(notices())
        .singleElement()
        .asString()
        .contains("Tally does not restore", "tally.sum");
    assertThat(saves()).containsExactly("autosave: 0 presses");
  }

  @Test
  void aGameThatCannotRestoreAtAllIsNamedAndPlaysOn() {
    tally.restoring =
        sum -> {
          throw new IllegalStateException("planted");
        };

    try (var engine = new Engine(services, WINDOWED)) {
      engine.open(GameStart.anew(Tally.LAUNCH));
      Collections.nCopies(301, Rig.IDLE).forEach(engine::tick);

      assertThat(engine.halt()).isEmpty();
      assertThat(notices()).singleElement().asString().contains("its saves will not open");
    }
  }
}
