package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.scene.Scene;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameContractTest {
  private static final AtomicInteger STATIC_TICKS = new AtomicInteger();
  private static final List<Input> INPUTS = Collections.nCopies(30, Inputs.IDLE);

  /** Where a planted game keeps the count from which its score follows. */
  enum Hiding {
    NOWHERE,
    GAME_FIELD,
    STATIC,
    PROVIDER_CACHE,
    LOCAL_PART,
    TEXT_WIDTH,
    SHARED_BY_OPEN_GAMES
  }

  static final class State {
    int ticks;
    int score;
  }

  private static final class Planted implements GameProvider {
    private final StateCodec codec = new StateCodec();
    private final Map<GameContext, Integer> cache = new HashMap<>();
    private final Hiding hiding;
    private State newest = new State();

    Planted(Hiding hiding) {
      this.hiding = hiding;
    }

    @Override
    public GameInfo info() {
      return GameInfo.of("planted", "Planted", "", Controls.standard(1));
    }

    @Override
    public Game start(GameContext context) {
      STATIC_TICKS.set(0);
      return open(context, new State(), true);
    }

    @Override
    public Game restore(GameContext context, Snapshot snapshot) {
      return open(
          context,
          codec.read(snapshot.part("game"), State.class),
          snapshot.find("path").isPresent());
    }

    private Game open(GameContext context, State state, boolean hasPath) {
      newest = state;
      return new Game() {
        private int ticksOpen;
        private float labelWidth;

        @Override
        public void tick(Input input) {
          state.ticks++;
          state.score =
              switch (hiding) {
                case NOWHERE -> state.ticks;
                case GAME_FIELD -> ++ticksOpen;
                case STATIC -> STATIC_TICKS.incrementAndGet();
                case PROVIDER_CACHE -> cache.merge(context, 1, Integer::sum);
                case TEXT_WIDTH -> (int) labelWidth;
                case LOCAL_PART -> hasPath ? 1 : 0;
                case SHARED_BY_OPEN_GAMES -> newest.ticks;
              };
        }

        @Override
        public void describe(Scene scene, float alpha) {
          labelWidth = scene.canvas().textWidth("Score", TextStyle.of(20, Color.WHITE));
        }

        @Override
        public Snapshot snapshot() {
          return Snapshot.builder(1)
              .state("game", codec.write(state))
              .local("path", new byte[0])
              .build();
        }

        @Override
        public Map<String, Object> state() {
          return Map.of();
        }
      };
    }
  }

  private static GameContext context() {
    return new TestContext(Launch.of("planted", Map.of()), new FolderContent());
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NOWHERE")
  void goingBackNamesTheFieldThatHiddenStateChanges(Hiding hiding) {
    assertThatThrownBy(
            () ->
                GameContract.assertPlaysOnFromOlderSnapshots(
                    new Planted(hiding), GameContractTest::context, INPUTS))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("game.score");
  }

  @Test
  void restoringAtEveryTickNamesTheFieldToo() {
    assertThatThrownBy(
            () ->
                GameContract.assertRestoresAtEveryTick(
                    new Planted(Hiding.GAME_FIELD), GameContractTest::context, INPUTS))
        .hasMessageContainingAll("After tick 2", "game.score");
  }

  @Test
  void aCacheInTheProviderIsFoundOnlyByGoingBack() {
    GameContract.assertRestoresAtEveryTick(
        new Planted(Hiding.PROVIDER_CACHE), GameContractTest::context, INPUTS);
    GameContract.assertPlaysOnFromOlderSnapshots(
        new Planted(Hiding.NOWHERE), GameContractTest::context, INPUTS);
  }
}
