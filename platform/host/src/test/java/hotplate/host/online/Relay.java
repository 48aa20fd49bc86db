package hotplate.host.online;

import hotplate.api.audio.Sound;
import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.Disc;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.scene.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A game for tests of sessions: it counts each action's presses, and hashes all of its input. */
final class Relay implements GameProvider {
  static final String STEP_FILE = "pack:relay/step";
  static final Sound DING = Sound.asset("pack:ding.ogg");
  static final int MACHINES = 16;
  static final Controls FOUR = controls(4);

  private final GameInfo info;
  private final StateCodec codec = new StateCodec();

  private static final class State {
    long ticks;
    long hash;
    long sum;
    int vacant;
    int remembered;
    SortedMap<String, Integer> presses = new TreeMap<>();
    int[] bySeat = new int[4];
  }

  Relay(String id, int seats) {
    info = GameInfo.of(id, id, "", controls(seats));
  }

  private static Controls controls(int seats) {
    return Controls.standard(
            seats, IntStream.range(0, MACHINES).mapToObj(Relay::actionOf).toArray(Action[]::new))
        .withAxes(Axis.X);
  }

  /** Each machine presses an action of its own, so that its presses can be counted. */
  static Action actionOf(int machine) {
    return new Action("m" + machine, "", List.of(), List.of(), List.of());
  }

  @Override
  public GameInfo info() {
    return info;
  }

  @Override
  public Game start(GameContext context) {
    Optional<Air> air =
        context
            .launch()
            .option("air")
            .map(unused -> context.air().open(new AirGrid(16, 16), AirOptions.DEFAULT));
    return new Playing(context, new State(), air);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Playing(
        context,
        codec.read(snapshot.part("relay"), State.class),
        snapshot.find("air").map(bytes -> context.air().restore(bytes, AirOptions.DEFAULT)));
  }

  private final class Playing implements Game {
    private final GameContext context;
    private final State state;
    private final Optional<Air> air;

    /** With the option {@code hidden}, the rules depend on this, which no snapshot holds. */
    private int cache;

    Playing(GameContext context, State state, Optional<Air> air) {
      this.context = context;
      this.state = state;
      this.air = air;
    }

    @Override
    public void tick(Input input) {
      state.ticks++;
      state.vacant = 0;
      for (int seat = 0; seat < input.players().size(); seat++) {
        PlayerInput player = input.player(seat);
        state.vacant |= context.seats().isVacant(seat) ? 1 << seat : 0;
        state.hash =
            Objects.hash(
                state.hash,
                player,
                context.seats().typed(input, seat),
                context.seats().pointer(input, seat).x());
        state.bySeat[seat] += player.pressed().size();
        player.pressed().forEach(this::press);
      }
      if (context.launch().option("hidden").isPresent()
          && state.ticks % 100 == 0
          && state.ticks <= 200) {
        state.remembered = ++cache;
      }
      air.ifPresent(
          running -> {
            running.add(new Disc(2, 2, 1), 0.01 * (1 + state.bySeat[1]), 0);
            running.step();
            state.sum += Math.round(100 * running.readings().oxygen());
          });
      state.sum +=
          context.content().find(STEP_FILE).map(file -> Long.parseLong(file.text())).orElse(0L);
    }

    private void press(String action) {
      state.presses.merge(action, 1, Integer::sum);
      context.audio().play(DING);
      if (action.equals(Action.BACK.id())) {
        context.leave();
      } else if (action.equals(Action.USE.id())) {
        context.storage().write("score", new byte[] {1});
        context
            .launch()
            .option("export")
            .ifPresent(
                file ->
                    context
                        .storage()
                        .export(Path.of(file + "-" + context.seats().isLocal(0)), new byte[1]));
      }
    }

    @Override
    public void describe(Scene scene, float alpha) {}

    @Override
    public Snapshot snapshot() {
      Snapshot.Builder snapshot =
          Snapshot.builder(1).state("relay", codec.write(state)).local("path", new byte[1]);
      air.ifPresent(running -> snapshot.state("air", running.snapshot()));
      return snapshot.build();
    }

    @Override
    public Map<String, Object> state() {
      var facts = new HashMap<String, Object>(state.presses);
      facts.putAll(
          Map.of(
              "ticks",
              (int) state.ticks,
              "sum",
              (int) state.sum,
              "vacant",
              state.vacant,
              "remembered",
              state.remembered));
      IntStream.range(0, 4).forEach(seat -> facts.put("seat" + seat, state.bySeat[seat]));
      return facts;
    }

    @Override
    public String caption() {
      return "Relaying";
    }

    @Override
    public void close() {
      air.ifPresent(Air::close);
    }
  }
}
