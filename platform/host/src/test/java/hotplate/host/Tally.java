package hotplate.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.audio.Sound;
import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.scene.Scene;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/**
 * A game that uses all that a tick can touch. Each tick adds to a sum: the number in its content,
 * the presses, and what its air says. A press also sounds, speaks and writes.
 */
public final class Tally implements GameProvider {
  public static final String STEP_FILE = "pack:tally/step";
  public static final Launch LAUNCH = Launch.of("tally", Map.of());
  private static final Disc MIDDLE = new Disc(2, 2, 1);

  /** The tick in which it throws, once; 0 for none. */
  public long failingTick;

  /** What it does to the snapshot's sum when it restores. */
  public LongUnaryOperator restoring = sum -> sum;

  @Override
  public GameInfo info() {
    return GameInfo.of("tally", "Tally", "", Controls.standard(1));
  }

  @Override
  public Game start(GameContext context) {
    var grid = new AirGrid(16, 16);
    for (int cell = 0; cell < 256; cell++) {
      grid.setCell(cell % 16, cell / 16, Cell.AIR);
    }
    return new Playing(context, context.air().open(grid, AirOptions.DEFAULT), new State());
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    State state = codec.read(snapshot.part("tally"), State.class);
    state.sum = restoring.applyAsLong(state.sum);
    return new Playing(
        context, context.air().restore(snapshot.part("air"), AirOptions.DEFAULT), state);
  }

  private final StateCodec codec = new StateCodec();

  private static final class State {
    long ticks;
    long presses;
    long sum;
  }

  private final class Playing implements Game {
    private final GameContext context;
    private final Air air;
    private final State state;

    Playing(GameContext context, Air air, State state) {
      this.context = context;
      this.air = air;
      this.state = state;
    }

    @Override
    public void tick(Input input) {
      state.ticks++;
      if (input.player(0).wasPressed(Action.USE)) {
        state.presses++;
        context.audio().play(Sound.asset("pack:ding.ogg"));
        context.notice("press " + state.presses);
        context.storage().write("presses", String.valueOf(state.presses).getBytes(UTF_8));
      }
      if (state.ticks == failingTick) {
        failingTick = 0;
        throw new IllegalStateException("planted");
      }
      air.add(MIDDLE, 0.01 * (1 + state.presses), 0);
      air.step();
      state.sum += Math.round(100 * air.readings().oxygen());
      state.sum +=
          context
              .launch()
              .option("file")
              .map(path -> context.content().open(Path.of(path)))
              .or(() -> context.content().find(STEP_FILE))
              .map(file -> Long.parseLong(file.text()))
              .orElse(0L);
    }

    @Override
    public void describe(Scene scene, float alpha) {}

    @Override
    public Snapshot snapshot() {
      return Snapshot.builder(1)
          .state("tally", codec.write(state))
          .state("air", air.snapshot())
          .build();
    }

    @Override
    public Map<String, Object> state() {
      return Map.of("ticks", state.ticks, "presses", state.presses, "sum", state.sum);
    }

    @Override
    public String caption() {
      return state.presses + " presses";
    }

    @Override
    public void close() {
      air.close();
    }
  }
}
