package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Response;
import hotplate.api.words.Words;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Captain;
import hotplate.codebread.rules.voyage.Decisions;
import hotplate.codebread.rules.voyage.Furniture;
import hotplate.codebread.rules.voyage.Legs;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A voyage's screens between legs: turns the shared cursor, or the computer's captain, into
 * decisions.
 */
final class VoyageScreens {
  /** How long the captain shows each screen to whoever watches. */
  private static final int CAPTAIN_TICKS = 90;

  private final ScreenState screens;
  private final ActiveShift active;
  private final Seating seating;
  private final Records records;
  private final List<Event> events;

  VoyageScreens(
      ScreenState screens,
      ActiveShift active,
      Seating seating,
      Records records,
      List<Event> events) {
    this.screens = screens;
    this.active = active;
    this.seating = seating;
    this.records = records;
    this.events = events;
  }

  List<Row> rows() {
    return Decisions.shown(voyage()).stream()
        .<Row>map(
            command ->
                new Row.Decision(
                    command,
                    Decisions.price(voyage(), shift(), command),
                    Decisions.allows(voyage(), shift(), command)))
        .toList();
  }

  /** Whether the computer decides, as it does for a crew with no player. */
  boolean hasCaptain() {
    return seating.present().isEmpty() && !shift().world().crew.isEmpty();
  }

  /** Marks the captain's choice for a while, and then makes it. */
  void tickCaptain() {
    VoyageCommand command = Captain.decide(voyage(), shift());
    screens.focus.moveTo(Math.max(0, Decisions.shown(voyage()).indexOf(command)));
    if (screens.age() % CAPTAIN_TICKS == 0) {
      decide(command);
    }
  }

  /** Whether {@code back} has something to back out of. Otherwise its key opens the pause menu. */
  boolean canBackOut() {
    return back().isPresent();
  }

  void navigate(CursorInput cursor) {
    VoyageState state = voyage().state();
    if (state.stage == Stage.REPORT && screens.age() < MenuScreens.RESULTS_GUARD_TICKS) {
      return;
    }
    if (cursor.pointer().clicked() && cursor.pointer().target().equals(Row.DONE)) {
      back().ifPresent(this::decide);
      return;
    }
    boolean tiles = state.stage == Stage.FURNITURE && !state.givingUp;
    Response response =
        (tiles ? tiles() : cards()).update(screens.focus, cursor.buttons(), cursor.pointer());
    switch (response.kind()) {
      case MOVED -> tell(Event.Kind.MENU_MOVED);
      case REFUSED -> tell(Event.Kind.REFUSED);
      case BACK -> back().ifPresent(this::decide);
      case CHOSEN -> {
        int index = screens.focus.index();
        decide(
            tiles
                ? new VoyageCommand.Touch(Furniture.tile(shift(), index))
                : Decisions.shown(voyage()).get(index));
      }
      default -> {}
    }
  }

  /** Goes on from a leg whose shift has ended. */
  void endLeg() {
    Legs.end(voyage(), shift());
    recordProgress();
    show();
  }

  /** Brings up the screen of the voyage's stage. */
  private void show() {
    Screen screen = Screen.of(voyage().state());
    screens.show(screen, screen == Screen.DOCK ? firstFocus() : 0);
  }

  private void decide(VoyageCommand command) {
    if (!Decisions.allows(voyage(), shift(), command)) {
      tell(Event.Kind.REFUSED);
      return;
    }
    VoyageState state = voyage().state();
    Stage stage = state.stage;
    boolean asked = state.givingUp;
    boolean buys = Decisions.price(voyage(), shift(), command) > 0;
    active.goOn(Decisions.apply(voyage(), shift(), command));
    tell(buys ? Event.Kind.STAR_EARNED : Event.Kind.MENU_CHOSE);
    if (state.stage == Stage.ENDING) {
      recordProgress();
    }
    if (state.stage != stage || asked) {
      show();
    } else if (command instanceof VoyageCommand.Buy) {
      screens.focus.moveTo(firstFocus());
    }
  }

  private Optional<VoyageCommand> back() {
    VoyageState state = voyage().state();
    if (state.givingUp) {
      return Optional.of(VoyageCommand.Plain.KEEP_GOING);
    }
    if (state.stage == Stage.CHART && !state.path.isEmpty()) {
      return Optional.of(VoyageCommand.Plain.BACK_TO_SHOP);
    }
    return state.stage == Stage.FURNITURE
        ? Optional.of(VoyageCommand.Plain.CONTINUE)
        : Optional.empty();
  }

  /**
   * The first row that can be chosen; among the furniture, what is lifted or else the first oven.
   */
  private int firstFocus() {
    VoyageState state = voyage().state();
    if (state.stage == Stage.FURNITURE && !state.givingUp) {
      Body first =
          Optional.ofNullable(shift().body(state.lifted))
              .orElseGet(
                  () ->
                      shift().world().props.stream()
                          .filter(prop -> prop.is(PropKind.Role.OVEN))
                          .findFirst()
                          .orElseThrow());
      return Furniture.index(shift(), Furniture.spotOf(first));
    }
    List<VoyageCommand> shown = Decisions.shown(voyage());
    return IntStream.range(0, shown.size())
        .filter(i -> Decisions.allows(voyage(), shift(), shown.get(i)))
        .findFirst()
        .orElse(0);
  }

  private ItemList cards() {
    VoyageState state = voyage().state();
    int columns = state.stage == Stage.SHOP && !state.givingUp ? Decisions.SHELVES : 1;
    return new ItemList(Row.LIST, Row.list(rows(), Words.ENGLISH).items(), columns);
  }

  /** The deck as a grid of buttons, so that keys repeat and the mouse points as in any list. */
  private ItemList tiles() {
    Deck deck = shift().ship().deck();
    return new ItemList(
        Row.LIST,
        Collections.nCopies(deck.columns() * deck.rows(), Item.button("tile", "")),
        deck.columns());
  }

  private void recordProgress() {
    if (!seating.present().isEmpty() && voyage().state().date.isEmpty()) {
      screens.flown.merge(voyage().content().id(), voyage().state().legsFlown(), Math::max);
    }
    records.recordVoyage(voyage());
  }

  private void tell(Event.Kind kind) {
    events.add(Event.of(kind, ""));
  }

  private Voyage voyage() {
    return requireNonNull(active.voyage());
  }

  private ShiftState shift() {
    return requireNonNull(active.shiftState());
  }
}
