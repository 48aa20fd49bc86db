package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.pause.PausedGame;
import hotplate.api.scene.Scene;
import hotplate.host.BareHost;
import hotplate.host.Signpost;
import hotplate.host.run.GameStart;
import hotplate.host.run.RunOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.osgi.framework.BundleException;

/** Scripted mice, text and the pause menu, through a whole run. */
class LocalInputTest {
  @AutoClose private Run run;
  @AutoClose private BareHost bare;
  private final List<Input> menuGot = new ArrayList<>();

  /** Closes on "use", and presses the game's entry. */
  private final class Menu implements GameProvider {
    @Override
    public GameInfo info() {
      return GameInfo.of(PausedGame.MENU_ID, "Menu", "", Controls.standard(1));
    }

    @Override
    public boolean isMenu() {
      return true;
    }

    @Override
    public Game start(GameContext context) {
      return new Game() {
        @Override
        public void tick(Input input) {
          menuGot.add(input);
          if (input.player(0).wasPressed(Action.USE)) {
            var paused = new PausedGameService(bare.host().services(), () -> Optional.of(run));
            paused.press(paused.entries().get(0));
            context.leave();
          }
        }

        @Override
        public void describe(Scene scene, float alpha) {}

        @Override
        public Snapshot snapshot() {
          return Snapshot.builder(1).build();
        }

        @Override
        public Map<String, Object> state() {
          return Map.of();
        }
      };
    }

    @Override
    public Game restore(GameContext context, Snapshot snapshot) {
      return start(context);
    }
  }

  @BeforeEach
  void open(@TempDir Path home) throws BundleException {
    bare = new BareHost(home);
    bare.addGame(new Signpost());
    bare.addGame(new Menu());
    run =
        new Run(
            bare.host().services(),
            new RunOptions(true, 1280, 720, "", false, RunOptions.Storing.PROGRESS),
            new Run.Plan(Script.NONE, OptionalLong.empty(), Optional.empty(), true));
    run.open(GameStart.anew(Signpost.LAUNCH));
  }

  /** Gives some commands at one instant, lets six ticks pass, and returns the game's state. */
  private Map<String, Object> after(String... lines) {
    for (String line : lines) {
      assertThat(
              run.console().prepare(Script.parse("", "0 " + line).lines().get(0).command()).get())
          .isEmpty();
    }
    for (int tick = 0; tick < 6; tick++) {
      run.advance();
      run.betweenTicks();
    }
    return run.result().state();
  }

  @Test
  void aClickFindsItsHitAreaWithNoRendererAndPressesTheButtonsAction() {
    assertThat(
            after("point 0.05 0.1", "click", "point 0,55 .1", "click", "click LEFT", "click right"))
        .containsEntry("clicks", 2)
        .containsEntry("shots", 3);
  }

  @Test
  void aCapturedMouseTurnsTheViewAndPointsAtNothing() {
    after("tap 1 look");
    assertThat(after("point 0.5625 0.1", "click"))
        .containsEntry("yaw", 11.25f)
        .containsEntry("clicks", 0)
        .containsEntry("shots", 1);
  }

  @Test
  void textIsTypedBetweenThePressesRoundIt() {
    assertThat(after("tap 1 use", "type \"Zoë,  #1\" # her name", "tap 1 use"))
        .containsEntry("name", "Zoë,  #1");
  }

  @Test
  void aDirectionInATextFieldBringsUpTheKeyboard() {
    after("tap 1 use");
    for (String action : List.of("down", "down", "use", "right", "use", "back")) {
      after("tap 1 " + action);
    }
    assertThat(after()).containsEntry("name", "ab");
  }

  @Test
  void allOfItIsPlayedAgainFromTheHistory() {
    after("point 0.55 0.1", "click", "tap 1 use", "type Ann", "tap 1 use", "tap 1 look");
    after("point 0.9 0.5");
    String digest = run.result().digest();
    run.time().seek(0);
    assertThat(run.result().digest()).isNotEqualTo(digest);
    run.step(12);
    assertThat(run.result().digest()).isEqualTo(digest);
    assertThat(run.result().state()).containsEntry("name", "Ann").containsEntry("clicks", 1);
  }

  @Test
  void thePauseMenuStopsTheGameAndLeavesNoTraceInIt() {
    after("tap 1 fire");
    String digest = run.result().digest();
    after("tap 1 pause-menu", "tap 1 back");
    after("tap 1 fire", "click");
    assertThat(run.result().digest()).isEqualTo(digest);
    assertThat(menuGot).hasSize(11);
    // Esc goes back within the menu, and F1 closes it from anywhere.
    assertThat(after("tap 1 pause-menu", "tap 1 back")).containsEntry("ticks", 6);
    assertThat(after("tap 1 pause-menu")).containsEntry("ticks", 11).containsEntry("shots", 1);
  }

  @Test
  void anEntryOfThePauseMenuReachesTheGameAsAPress() {
    after("tap 1 fire");
    after("tap 1 pause-menu");
    assertThat(after("tap 1 use")).containsEntry("shots", 0).containsEntry("ticks", 11);
  }

  @Test
  void escapeIsTheGamesWhileItHasAFieldOpen() {
    after("tap 1 use", "type Bo");
    assertThat(after("tap 1 pause-menu", "tap 1 back")).containsEntry("name", "Bo");
    assertThat(menuGot).isEmpty();
  }

  @Test
  void aTickThatReadsASettingIsStoppedAndToldWhy() {
    after("tap 1 up");
    assertThat(run.engine().halt().orElseThrow()).contains("'bold' differs between machines");
  }

  @ParameterizedTest
  @CsvSource({
    "point 2 0.5, no place",
    "point left 0, no place",
    "point 0.5, too few",
    "click 9, no button",
    "type, too few"
  })
  void aBadCommandIsRefusedWithItsLine(String command, String cause) {
    assertThatThrownBy(() -> Script.parse("s.txt", "\n1 " + command).check(Controls.standard(1)))
        .hasMessageContainingAll("s.txt:2", cause);
  }
}
