package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.input.PlayerInput;
import hotplate.api.problem.ProblemException;
import hotplate.api.ui.Response;
import hotplate.api.words.Words;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.Tab;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.Voyage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The shift select, the pause screen and the results: their rows, and what choosing one does. */
final class MenuScreens {
  /** How long the results ignore buttons, which are often still being pressed as a shift ends. */
  static final int RESULTS_GUARD_TICKS = 45;

  private final GameContext context;
  private final ScreenState screens;
  private final ActiveShift active;
  private final ShiftStarter starter;
  private final ShiftSelect select;
  private final List<Event> events;

  MenuScreens(
      GameContext context,
      ScreenState screens,
      ActiveShift active,
      ShiftStarter starter,
      ShiftSelect select,
      List<Event> events) {
    this.context = context;
    this.screens = screens;
    this.active = active;
    this.starter = starter;
    this.select = select;
    this.events = events;
  }

  List<Row> rows() {
    return switch (screens.screen) {
      case PLAY, DOCK -> List.of();
      case SELECT -> select.rows();
      case PAUSE ->
          buttons(Row.Choice.RESUME, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);
      case RESULTS -> results();
    };
  }

  void navigate(CursorInput cursor) {
    if ((screens.screen == Screen.RESULTS && screens.age() < RESULTS_GUARD_TICKS)
        || (screens.screen == Screen.SELECT && changesTab(cursor))) {
      return;
    }
    if (screens.screen == Screen.PAUSE && cursor.buttons().wasPressed(Actions.PAUSE)) {
      choose(Row.Choice.RESUME, cursor.local());
      return;
    }
    List<Row> rows = rows();
    Response response =
        Row.list(rows, Words.ENGLISH).update(screens.focus, cursor.buttons(), cursor.pointer());
    switch (response.kind()) {
      case MOVED -> tell(Event.Kind.MENU_MOVED);
      case REFUSED -> tell(Event.Kind.REFUSED);
      case STEPPED -> {
        screens.crewmates =
            Math.floorMod(
                screens.crewmates() + (int) response.amount(), screens.seatsForCrewmates() + 1);
        tell(Event.Kind.MENU_MOVED);
      }
      case BACK ->
          choose(
              switch (screens.screen) {
                case PAUSE -> Row.Choice.RESUME;
                case RESULTS -> Row.Choice.SELECT;
                default -> Row.Choice.LEAVE;
              },
              cursor.local());
      case CHOSEN -> {
        if (rows.get(screens.focus.index()) instanceof Row.Button button) {
          choose(button.choice(), cursor.local());
        } else {
          tell(Event.Kind.MENU_CHOSE);
          starting(() -> starter.beginListed(select.at(screens.focus.index())));
        }
      }
      default -> {}
    }
  }

  /** Acts on a button, for a player who is at this machine if {@code local}. */
  void choose(Row.Choice choice, boolean local) {
    tell(Event.Kind.MENU_CHOSE);
    Voyage voyage = active.voyage();
    if (voyage != null
        && screens.screen != Screen.RESULTS
        && (choice == Row.Choice.RESTART || choice == Row.Choice.SELECT)) {
      voyage.state().givingUp = true;
      screens.show(Screen.DOCK, 0);
      return;
    }
    switch (choice) {
      case RESUME -> screens.show(Screen.PLAY, 0);
      case NEXT -> starting(() -> starter.beginListed(next().orElseThrow()));
      case RESTART -> starting(starter::restart);
      case NEW_VOYAGE, SAME_VOYAGE ->
          starting(() -> starter.repeatVoyage(choice == Row.Choice.SAME_VOYAGE));
      case SELECT, VOYAGES -> {
        select.showAt(active.shiftOrigin().selection(), voyage);
        active.close();
      }
      case LEAVE -> {
        if (local) {
          context.leave();
        }
      }
    }
  }

  private List<Row> results() {
    Voyage voyage = active.voyage();
    if (voyage != null) {
      // The day's ship may be one that the players have yet to unlock.
      return voyage.state().date.isEmpty()
          ? buttons(
              Row.Choice.NEW_VOYAGE, Row.Choice.SAME_VOYAGE, Row.Choice.VOYAGES, Row.Choice.LEAVE)
          : buttons(Row.Choice.SAME_VOYAGE, Row.Choice.VOYAGES, Row.Choice.LEAVE);
    }
    return next().isPresent()
        ? buttons(Row.Choice.NEXT, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE)
        : buttons(Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);
  }

  /** Left and right turn the tabs, except on the crewmates' row, where they change the count. */
  private boolean changesTab(CursorInput cursor) {
    Tab tab = screens.tab;
    PlayerInput buttons = cursor.buttons();
    boolean onEntry = screens.focus.index() >= ShiftSelect.FIRST_ENTRY;
    if (buttons.wasPressed(Actions.NEXT) || (onEntry && buttons.wasPressed(Action.RIGHT))) {
      tab = tab.step(1);
    } else if (onEntry && buttons.wasPressed(Action.LEFT)) {
      tab = tab.step(-1);
    }
    for (Tab each : Tab.values()) {
      if (cursor.pointer().clicked() && cursor.pointer().target().equals(each.hitArea())) {
        tab = each;
      }
    }
    if (tab == screens.tab) {
      return false;
    }
    screens.tab = tab;
    screens.show(Screen.SELECT, ShiftSelect.FIRST_ENTRY);
    tell(Event.Kind.MENU_MOVED);
    return true;
  }

  private Optional<ShiftSelect.Entry> next() {
    World world = requireNonNull(active.shiftState()).world();
    return world.stars > 0 ? select.after(active.shiftOrigin().selection()) : Optional.empty();
  }

  /** A shift whose files are faulty does not start, and the screen stays up. */
  private void starting(Runnable start) {
    try {
      start.run();
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  private void tell(Event.Kind kind) {
    events.add(Event.of(kind, ""));
  }

  private static List<Row> buttons(Row.Choice... choices) {
    return Stream.of(choices).<Row>map(Row.Button::new).toList();
  }
}
