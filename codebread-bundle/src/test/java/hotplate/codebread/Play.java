package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.fluid.AirSource;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.storage.Storage;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A game that a test plays with the players' own buttons and sticks. */
final class Play implements AutoCloseable {
  /** Two rooms of six metres by six, with all that a kitchen needs. */
  static final String GALLEY =
      """
      [ship]
      map = '''
      ###############
      #OHTSFB#P....x#
      #......#......#
      #.@..@.+...2..#
      #..1...+......#
      #......#..m.m.#
      #woce.t#m.....#
      ###############
      '''
      [ship.legend]
      1 = { room = "Galley" }
      2 = { room = "Hold" }
      O = "oven"
      H = "hatch"
      T = "tap"
      S = "seed-rack"
      F = "fridge"
      B = "bin"
      P = "patch-locker"
      x = "crate"
      o = "pot"
      c = "can"
      e = "extinguisher"
      m = "mushrooms"
      C = "cat"
      w = { plant = "wheat" }
      t = { plant = "tomato" }
      s = { plant = "sunflower" }
      [shift]
      recipes = ["marinara"]
      """;

  /**
   * For tests of other things than the air: with still air, nobody then runs short, and all goes at
   * its usual pace.
   */
  static final String NO_BREATH =
      """
      [shift.tuning]
      person_breath = 1e-6
      fire_oxygen_rate = 0
      oven_oxygen_rate = 0
      oven_pace_rich = 1
      crop_pace_fresh = 1
      mushroom_pace_fresh = 1
      choke_smoke = 1000
      """;

  static final String FILE = "test:codebread/galley.toml";

  final FolderContent content;
  final TestContext context;
  final List<Event> events = new ArrayList<>();
  CodeBreadGame game;
  int players;

  private final CodeBread provider = new CodeBread(new PlainScheduler(), List.of());

  Play(FolderContent content, Launch launch, AirSource air, Storage storage) {
    this.content = content;
    players = launch.players();
    context = new TestContext(launch, content, storage).withAir(air);
    game = (CodeBreadGame) provider.start(context);
  }

  /** Plays a file that holds a ship and a shift. */
  static Play of(String toml, int players, int bots, AirSource air) {
    return new Play(
        Packs.base().put(FILE, toml),
        new Launch("codebread", Map.of("shift", "test:galley"), players, bots, 1),
        air,
        new MemoryStorage());
  }

  /** Plays the galley in still air; {@code more} goes on its {@code [shift]}. */
  static Play galley(int players, String more) {
    return of(GALLEY + more + NO_BREATH, players, 0, new StillAir());
  }

  /** Plays one of the game's own shifts. */
  static Play shift(String id, int players, int bots, long seed, AirSource air) {
    return new Play(
        Packs.base(),
        new Launch("codebread", Map.of("shift", id), players, bots, seed),
        air,
        new MemoryStorage());
  }

  static String incident(String kind, double atSeconds, String more) {
    return "[[shift.incidents]]\nkind = \""
        + kind
        + "\"\nat_seconds = "
        + atSeconds
        + "\n"
        + more
        + "\n";
  }

  ShiftState shiftState() {
    return game.shiftState();
  }

  World world() {
    return shiftState().world();
  }

  Screen screen() {
    return game.viewModel().screen();
  }

  Person person(int seat) {
    return world().crew.get(seat);
  }

  List<String> carried(int seat) {
    return person(seat).inventory.items.stream().map(item -> bare(item.kindId)).toList();
  }

  /** The first prop, loose item or animal of a kind; a pot with a plant goes by the plant's. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T extends Body> T the(String kind) {
    return (T)
        Stream.of(world().props, world().items, world().animals)
            .flatMap(List::stream)
            .filter(body -> bare(body.kindId()).equals(kind))
            .findFirst()
            .orElseThrow();
  }

  /** The texts on the screen. */
  List<String> reads() {
    var scene = new RecordingScene();
    game.describe(scene, 1);
    return scene.texts();
  }

  long count(Event.Kind kind) {
    return events.stream().filter(event -> event.kind() == kind).count();
  }

  void tick(Input input) {
    game.tick(input);
    events.addAll(game.viewModel().events());
  }

  void tick(int player, PlayerInput input) {
    var all = new ArrayList<>(Collections.nCopies(players, PlayerInput.NONE));
    if (player < players) {
      all.set(player, input);
    }
    tick(new Input(all, Pointer.NONE, ""));
  }

  void tap(int player, Action action) {
    tick(player, Inputs.tap(action).player(0));
  }

  void hold(int player, Action action, double seconds) {
    for (int i = 0; i < Math.round(seconds * 60); i++) {
      tick(player, Inputs.hold(0, action).player(0));
    }
  }

  void idle(double seconds) {
    for (int i = 0; i < Math.round(seconds * 60); i++) {
      tick(0, PlayerInput.NONE);
    }
  }

  /** Waits for something that must happen in time, and gives the seconds that it took. */
  double until(double mostSeconds, BooleanSupplier happened) {
    int ticks = 0;
    while (!happened.getAsBoolean()) {
      assertThat(++ticks).as("ticks waited").isLessThanOrEqualTo((int) (mostSeconds * 60));
      tick(0, PlayerInput.NONE);
    }
    return ticks / 60.0;
  }

  /** Walks to within a distance of a point, round whatever is in the way. */
  void walk(int player, double x, double y, double withinMetres) {
    Person person = person(player);
    for (int ticks = 0; person.distanceTo((float) x, (float) y) > withinMetres; ticks++) {
      assertThat(ticks)
          .as("ticks walked toward (%s, %s), now at (%s, %s)", x, y, person.x, person.y)
          .isLessThan(1200);
      Spot next = nextTile(new Spot((int) person.x, (int) person.y), new Spot((int) x, (int) y));
      boolean last = next.equals(new Spot((int) x, (int) y));
      push(player, (last ? x : next.x()) - person.x, (last ? y : next.y()) - person.y, 1);
    }
  }

  /** Walks up to a point, and turns to it. */
  void face(int player, double x, double y) {
    walk(player, x, y, shiftState().ship().deck().blocked((int) x, (int) y) ? 1.05 : 0.75);
    push(player, x - person(player).x, y - person(player).y, 0.1);
  }

  void use(int player, Body body) {
    face(player, body.x, body.y);
    tap(player, Action.USE);
  }

  void use(int player, String kind) {
    use(player, this.<Body>the(kind));
  }

  /** Moves the cursor of an open menu to an entry, and chooses it. */
  void choose(int player, String label) {
    List<String> labels =
        person(player).menu.entries().stream().map(entry -> entry.label().toString()).toList();
    assertThat(labels).contains(label);
    while (person(player).cursor != labels.indexOf(label)) {
      tap(player, Action.DOWN);
    }
    tap(player, Action.USE);
  }

  void setDoor(int player, int door, String label) {
    Doorway way = world().doors.get(door).way;
    face(player, way.x(), way.y());
    tap(player, Action.USE);
    choose(player, label);
  }

  /** Harvests for a marinara and puts it in the oven, whose menu stays open. */
  void bakeMarinara(int player) {
    use(player, "wheat");
    use(player, "tomato");
    use(player, "oven");
    choose(player, "Marinara");
  }

  /** Closes the game and opens it again from its snapshot, as a swap does. */
  void reopen() {
    Snapshot snapshot = game.snapshot();
    game.close();
    game = (CodeBreadGame) provider.restore(context, snapshot);
  }

  @Override
  public void close() {
    game.close();
  }

  private void push(int player, double dx, double dy, double strength) {
    double scale = strength / Math.hypot(dx, dy);
    tick(
        player,
        new PlayerInput(
            Set.of(), List.of(), Map.of("x", (float) (dx * scale), "y", (float) (dy * scale))));
  }

  private Spot nextTile(Spot from, Spot goal) {
    var seen = new HashSet<>(Set.of(goal));
    for (var open = new ArrayDeque<>(seen); !from.equals(goal); ) {
      Spot spot = open.remove();
      for (Side side : Side.values()) {
        Spot next = spot.step(side);
        if (next.equals(from)) {
          return spot;
        }
        if (!shiftState().ship().deck().blocked(next.column(), next.row())
            && !hasPot(next)
            && seen.add(next)) {
          open.add(next);
        }
      }
    }
    return goal;
  }

  private boolean hasPot(Spot spot) {
    return world().items.stream()
        .anyMatch(
            item ->
                item.kind.tool() == ItemKind.Tool.POT
                    && item.distanceTo(spot.x(), spot.y()) < 0.5f);
  }

  private static String bare(String id) {
    return id.substring(id.indexOf(':') + 1);
  }
}
