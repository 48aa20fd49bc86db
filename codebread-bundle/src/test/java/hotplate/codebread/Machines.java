package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.codebread.rules.state.Person;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import hotplate.testkit.TestSeats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The machines of an online game. All play the same ticks, and must agree after each step. */
final class Machines implements AutoCloseable {
  private final FolderContent content;
  private final Launch launch;
  private final List<Machine> all = new ArrayList<>();

  /** How many entries the input has. */
  int seats;

  /** One copy of the game, with a storage of its own. */
  static final class Machine {
    final CodeBread provider = new CodeBread(new PlainScheduler(), List.of());
    final TestSeats seats;
    final TestContext context;
    CodeBreadGame game;

    private Machine(Launch launch, FolderContent content, Integer... local) {
      seats = TestSeats.online(local);
      context = new TestContext(launch, content).withAir(new StillAir()).withSeats(seats);
    }

    RecordingScene frame() {
      var scene = new RecordingScene();
      game.describe(scene, 1);
      return scene;
    }

    String reads() {
      return String.join(" | ", frame().texts());
    }

    void restore(Snapshot snapshot) {
      if (game != null) {
        game.close();
      }
      game = (CodeBreadGame) provider.restore(context, snapshot);
    }
  }

  /** Plays the test galley, with {@code more} on its {@code [shift]}. */
  Machines(int players, int bots, String more) {
    this(Play.GALLEY + more + Play.NO_BREATH, Map.of("shift", "test:galley"), players, bots);
  }

  /** Plays what the options ask for, with one more file installed. */
  Machines(String toml, Map<String, String> options, int players, int bots) {
    content = Packs.base().put(Play.FILE, toml);
    launch = new Launch("codebread", options, players, bots, 1);
    seats = players;
  }

  /** Adds a machine with these seats. The first starts the game, and the others take its state. */
  Machine add(Integer... local) {
    var machine = new Machine(launch, content, local);
    if (all.isEmpty()) {
      machine.game = (CodeBreadGame) machine.provider.start(machine.context);
    } else {
      machine.restore(all.get(0).game.snapshot().withoutLocal());
    }
    all.add(machine);
    return machine;
  }

  Person person(int index) {
    return all.get(0).game.shiftState().world().crew.get(index);
  }

  void vacant(Integer... vacant) {
    all.forEach(machine -> machine.seats.vacant(vacant));
    pass(1);
  }

  void tap(int seat, Action... actions) {
    for (Action action : actions) {
      play(seat, Inputs.tap(action).player(0), Pointer.NONE, 1);
    }
  }

  void hold(int seat, Action action, int ticks) {
    play(seat, Inputs.hold(0, action).player(0), Pointer.NONE, ticks);
  }

  void click(int seat, String target) {
    all.forEach(machine -> machine.seats.pointing(seat));
    play(seat, PlayerInput.NONE, Inputs.click(target).pointer(), 1);
  }

  void pass(int ticks) {
    play(0, PlayerInput.NONE, Pointer.NONE, ticks);
  }

  /** Runs the clock out, and waits until the results take input. */
  void endShift(int score) {
    for (Machine machine : all) {
      var shift = machine.game.shiftState();
      shift.world().tick += shift.ticksLeft() - 1;
      shift.world().score = score;
    }
    pass(50);
  }

  @Override
  public void close() {
    all.forEach(machine -> machine.game.close());
  }

  private void play(int seat, PlayerInput player, Pointer pointer, int ticks) {
    var players = new ArrayList<>(Collections.nCopies(seats, PlayerInput.NONE));
    if (seat < seats) {
      players.set(seat, player);
    }
    for (Machine machine : all) {
      for (int tick = 0; tick < ticks; tick++) {
        machine.game.tick(new Input(players, pointer, ""));
      }
      assertThat(machine.game.snapshot().firstDifference(all.get(0).game.snapshot())).isEmpty();
    }
  }
}
