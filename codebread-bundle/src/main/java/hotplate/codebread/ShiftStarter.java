package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.codebread.content.Selection;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Legs;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.save.ShiftOrigin;
import hotplate.kit.random.Dice;
import java.util.List;

/**
 * Begins shifts and voyages. Each method throws a {@code ProblemException} for faulty content, and
 * then changes nothing.
 */
final class ShiftStarter {
  /** Of voyages after the first, so that a seed is short enough to tell a friend. */
  private static final int SEEDS = 1_000_000;

  private final GameContext context;
  private final ContentSource source;
  private final ScreenState screens;
  private final Seating seating;
  private final ActiveShift active;
  private final Records records;

  ShiftStarter(
      GameContext context,
      ContentSource source,
      ScreenState screens,
      Seating seating,
      ActiveShift active,
      Records records) {
    this.context = context;
    this.source = source;
    this.screens = screens;
    this.seating = seating;
    this.active = active;
    this.records = records;
  }

  void begin(Selection selection, int crewmates) {
    begin(selection, source.load(selection), crewmates);
  }

  /** Begins a voyage before its chart. The first that a game begins has the launch's own seed. */
  void beginVoyage(VoyageRequest request, int crewmates) {
    long drawn = new Dice(screens.seed + screens.starts).below(SEEDS);
    beginVoyage(request, request.seed(screens.starts == 0 ? screens.seed : drawn), crewmates);
  }

  /** Begins the current voyage anew, with the same crewmates. */
  void repeatVoyage(boolean sameSeed) {
    VoyageState old = requireNonNull(active.voyage()).state();
    Selection selection = active.shiftOrigin().selection();
    if (sameSeed) {
      beginVoyage(new VoyageRequest(selection, old.date), old.seed, crewmatesAboard());
    } else {
      beginVoyage(new VoyageRequest(selection, ""), crewmatesAboard());
    }
  }

  /** Begins an entry of the shift select, with the crewmates that it shows for it. */
  void beginListed(ShiftSelect.Entry entry) {
    Selection selection = entry.selection();
    if (entry.plan() != null) {
      beginVoyage(new VoyageRequest(selection, entry.date()), screens.crewmates());
      return;
    }
    ContentSource.Loaded loaded = source.load(selection);
    begin(
        selection,
        loaded,
        Row.Playable.takesCrewmates(loaded.shiftContent()) ? screens.crewmates() : 0);
  }

  /** Begins the current shift again, with the same crewmates and other orders. */
  void restart() {
    ShiftOrigin again = active.shiftOrigin();
    begin(again.selection(), source.reload(again), crewmatesAboard());
  }

  private void begin(Selection selection, ContentSource.Loaded loaded, int crewmates) {
    ShiftContent content = loaded.shiftContent();
    ShiftState launched = launch(content, screens.seed + ((long) screens.starts << 32), crewmates);
    active.begin(launched, loaded.shiftOrigin(selection, records.of(content)), null);
    started(launched, Screen.PLAY);
  }

  private void beginVoyage(VoyageRequest request, long seed, int crewmates) {
    ContentSource.Loaded loaded = source.loadVoyage(request.selection());
    var voyage = new Voyage(requireNonNull(loaded.voyage()), new VoyageState());
    voyage.state().seed = seed;
    voyage.state().date = request.date();
    ShiftState launched = Legs.start(voyage, launch(loaded.shiftContent(), seed, crewmates));
    active.begin(launched, loaded.shiftOrigin(request.selection(), records.of(voyage)), voyage);
    started(launched, Screen.DOCK);
  }

  private ShiftState launch(ShiftContent content, long seed, int crewmates) {
    return ShiftFactory.launch(
        content, context.air(), seed, seating.playersOfNextShift(), crewmates);
  }

  private void started(ShiftState launched, Screen screen) {
    screens.players = seating.playersOfNextShift();
    screens.starts++;
    seating.bind(launched);
    Orders.judge(launched);
    screens.show(screen, 0);
  }

  private int crewmatesAboard() {
    List<Person> crew = requireNonNull(active.shiftState()).world().crew;
    return (int) crew.stream().filter(person -> person.player == Person.COMPUTER).count();
  }
}
