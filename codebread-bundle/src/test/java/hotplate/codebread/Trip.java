package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.fluid.AirSource;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.voyage.Decisions;
import hotplate.codebread.rules.voyage.Furniture;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.StillAir;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A voyage that a test steers with the first player's own buttons. */
final class Trip implements AutoCloseable {
  /** The test galley as a voyage of three legs, with money to spend. */
  static final String SHORT = voyage(2, "legs = 3\ncredits = 1000\n");

  static final Map<String, String> OPTIONS = Map.of("mode", "voyage", "shift", "test:galley");

  final Play play;

  Trip(Play play) {
    this.play = play;
  }

  static String voyage(double legSeconds, String more) {
    return Play.GALLEY
        + "seconds = "
        + legSeconds
        + "\n"
        + Play.NO_BREATH
        + "[voyage]\ndestination = \"Port\"\nending = \"Done.\"\n"
        + more;
  }

  static Trip of(String toml, int players, int bots, AirSource air) {
    Launch launch = new Launch("codebread", OPTIONS, players, bots, 1);
    return new Trip(new Play(Packs.base().put(Play.FILE, toml), launch, air, new MemoryStorage()));
  }

  /** One player, in still air. */
  static Trip of(String toml) {
    return of(toml, 1, 0, new StillAir());
  }

  /** One of the game's own voyages, or what other options ask for. */
  static Trip launched(FolderContent content, Map<String, String> options, long seed) {
    return new Trip(
        new Play(
            content,
            new Launch("codebread", options, 1, 0, seed),
            new StillAir(),
            new MemoryStorage()));
  }

  Voyage voyage() {
    return play.game.voyage();
  }

  VoyageState state() {
    return voyage().state();
  }

  /** Moves the cursor to a decision, and chooses it. */
  void choose(VoyageCommand command) {
    int index = Decisions.shown(voyage()).indexOf(command);
    assertThat(index).as("the place of %s at %s", command, state().stage).isNotNegative();
    Action onward = state().stage == Stage.SHOP && !state().givingUp ? Action.RIGHT : Action.DOWN;
    while (play.game.viewModel().cursor() != index) {
      play.tap(0, onward);
    }
    play.tap(0, Action.USE);
  }

  /** Takes the first route, with neither its hazards nor an event at its end. */
  void depart() {
    List<VoyageState.Waypoint> column = state().chart.get(state().path.size());
    column.replaceAll(old -> new VoyageState.Waypoint("codebread:home-orbit", "", old.next()));
    choose(new VoyageCommand.Depart(voyage().ways().get(0)));
  }

  /** Runs the leg's clock out, and waits until the next screen takes input. */
  void endLeg(int score) {
    play.world().tick += play.shiftState().ticksLeft() - 1;
    play.world().score = score;
    play.idle(0.8);
  }

  /** From the chart through a leg to the shop, which then sells these upgrades if any are named. */
  void flyToShop(String... upgrades) {
    depart();
    endLeg(0);
    choose(VoyageCommand.Plain.CONTINUE);
    if (upgrades.length > 0) {
      state().offers = new ArrayList<>(List.of(upgrades));
    }
  }

  void click(Spot tile) {
    play.tick(Inputs.click(Row.hitArea(Furniture.index(play.shiftState(), tile))));
  }

  List<String> reads() {
    return play.reads();
  }

  @Override
  public void close() {
    play.close();
  }
}
