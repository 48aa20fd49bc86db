package hotplate.codebread;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.Inputs;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.RecordingAudio;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A game with its own content, opened to be looked at and listened to. */
public final class Viewing implements AutoCloseable {
  private final TestContext context;
  private CodeBreadGame game;

  /** Opens a shift by its name, or the shift select for none. */
  public Viewing(String shift, int players, int crewmates) {
    this(shift, players, crewmates, UnaryOperator.identity());
  }

  /** The same in another language, or with other settings. */
  public Viewing(String shift, int players, int crewmates, UnaryOperator<TestContext> change) {
    var options =
        shift.isEmpty() ? Map.of(CodeBread.SELECT, "true") : Map.of("shift", "codebread:" + shift);
    var launch = new Launch("codebread", options, players, crewmates, 1);
    context = change.apply(new TestContext(launch, Packs.base()).withAir(new CpuFluid()));
    game = (CodeBreadGame) new CodeBread(new PlainScheduler(), List.of()).start(context);
  }

  /** Opens a shift in air that does not flow, which is much quicker. */
  public static Viewing inStillAir(String shift, int players, UnaryOperator<TestContext> change) {
    return new Viewing(shift, players, 0, context -> change.apply(context.withAir(new StillAir())));
  }

  public static Viewing inStillAir(String shift, int players) {
    return inStillAir(shift, players, UnaryOperator.identity());
  }

  public Game game() {
    return game;
  }

  public ViewModel viewModel() {
    return game.viewModel();
  }

  public ShiftState shiftState() {
    return game.shiftState();
  }

  public RecordingAudio audio() {
    return context.audio();
  }

  public Person person(int seat) {
    return shiftState().world().crew.get(seat);
  }

  public void pass(float seconds) {
    for (int tick = 0; tick < seconds * Game.TICKS_PER_SECOND; tick++) {
      game.tick(Inputs.IDLE);
    }
  }

  /** Stands someone a step south of a place, facing it. */
  public void standBefore(int seat, float x, float y) {
    Person person = person(seat);
    person.place(x, y + 0.9f);
    person.facingX = 0;
    person.facingY = -1;
    game.tick(Inputs.IDLE);
  }

  public Item give(int seat, String name) {
    Person person = person(seat);
    Item item = shiftState().newItem("codebread:" + name, person.x, person.y);
    person.inventory.add(item);
    return item;
  }

  /** Closes the game and opens it again from its snapshot, as a rewind does. */
  public void reopen() {
    Snapshot snapshot = game.snapshot();
    game.close();
    game =
        (CodeBreadGame) new CodeBread(new PlainScheduler(), List.of()).restore(context, snapshot);
  }

  public RecordingScene frame() {
    var scene = new RecordingScene();
    game.describe(scene, 1);
    return scene;
  }

  @Override
  public void close() {
    game.close();
  }
}
