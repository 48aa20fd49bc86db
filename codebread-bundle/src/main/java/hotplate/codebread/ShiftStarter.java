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
import hotplate.codebread.save.ShiftOrigin;
import java.util.List;

/**
 * Begins shifts. Each method throws a {@code ProblemException} for faulty content, and then changes
 * nothing.
 */
final class ShiftStarter {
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

  /** Begins a shift with the crewmates that the shift select shows for it. */
  void beginListed(Selection selection) {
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
    int players = seating.playersOfNextShift();
    ShiftContent content = loaded.shiftContent();
    long seed = screens.seed + ((long) screens.starts << 32);
    ShiftState launched = ShiftFactory.launch(content, context.air(), seed, players, crewmates);
    active.begin(launched, loaded.shiftOrigin(selection, records.of(content)));
    screens.players = players;
    screens.starts++;
    seating.bind(launched);
    Orders.judge(launched);
    screens.show(Screen.PLAY, 0);
  }

  private int crewmatesAboard() {
    List<Person> crew = requireNonNull(active.shiftState()).world().crew;
    return (int) crew.stream().filter(person -> person.player == Person.COMPUTER).count();
  }
}
