package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.seat.Seats;
import hotplate.api.ui.Response;
import hotplate.api.words.Text;
import hotplate.codebread.content.Selection;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.controls.InputMapper;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.ship.Crowding;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.save.Scores;
import hotplate.codebread.save.ShiftOrigin;
import hotplate.codebread.save.Snapshots;
import hotplate.codebread.view.GameView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One open game: switches between the screens, and passes the players' input to the shift. */
final class CodeBreadGame implements Game {
  /** How long the results ignore buttons, which are often still being pressed as a shift ends. */
  private static final int RESULTS_GUARD_TICKS = 45;

  /** How long a screen's entrance may move before the screen counts as still. */
  private static final int ENTRANCE_TICKS = 4 * TICKS_PER_SECOND;

  private final GameContext context;
  private final ContentSource source;
  private final ScreenState screens;
  private final SeatState seatState;
  private final Seating seating;

  private final Snapshots snapshots;
  private final Scores scores;
  private final List<ShipSystem> extensions;
  private final GameView view;
  private final ActiveShift active;
  private final List<Event> events = new ArrayList<>();
  private @Nullable Map<Selection, ShiftContent> listed;
  private @Nullable Rows rows;

  /** For the results of a game that has been online: the record that this machine had before. */
  private Optional<Best> ownBest = Optional.empty();

  CodeBreadGame(
      GameContext context,
      ContentSource source,
      ScreenState screens,
      SeatState seatState,
      Snapshots snapshots,
      List<ShipSystem> extensions,
      GameView view) {
    this.context = context;
    this.source = source;
    this.screens = screens;
    this.seatState = seatState;
    this.extensions = extensions;
    this.view = view;
    seating = new Seating(screens, seatState);

    active = new ActiveShift(context, source);
    this.snapshots = snapshots;
    scores = new Scores(context);
  }

  /** Starts a shift, or throws {@link ProblemException} and leaves all as it was. */
  void begin(Selection selection, int crewmates) {
    begin(selection, source.load(selection), crewmates);
    context
        .launch()
        .option(Crowding.OPTION)
        .ifPresent(factor -> Crowding.multiply(shiftState(), factor));
  }

  /** Restores a snapshot's loose files and its shift, if it holds one. */
  void resume(Snapshot snapshot) {
    source.reopen(snapshots.looseFiles(snapshot));
    if (screens.screen != Screen.SELECT) {
      active.resume(
          snapshots.shiftOrigin(snapshot), snapshots.world(snapshot), snapshots.air(snapshot));
      seating.bind(shiftState());
      view.restore(snapshots.animations(snapshot), shiftState());
      ownBest = snapshots.ownBest(snapshot);
    }
  }

  @Override
  public void tick(Input input) {
    screens.ticks++;
    events.clear();
    if (source.changed()) {
      listed = null;
      rows = null;
      active.reload();
    }
    List<Integer> arrived = seat(input);
    toggleFlow(input);
    if (screens.screen == Screen.PLAY) {
      play(input, arrived);
    } else if (seatState.isOnline()) {
      navigateOnline(input, arrived);
    } else if (arrived.isEmpty()) {
      navigate(InputMapper.together(input.players()), input.pointer(), true);
    }
    ShiftState shiftState = active.shiftState();
    if (shiftState != null) {
      events.addAll(shiftState.events());
    }
    view.ticked(viewModel());
  }

  @Override
  public void describe(Scene scene, float alpha) {
    view.describe(scene, viewModel(), screens.screen == Screen.PLAY ? alpha : 1);
  }

  @Override
  public Snapshot snapshot() {
    ShiftState shiftState = active.shiftState();
    Snapshot.Builder snapshot =
        shiftState == null
            ? snapshots.between(screens, seatState, source.looseFiles())
            : snapshots.during(
                screens, seatState, source.looseFiles(), active.shiftOrigin(), shiftState);

    if (shiftState != null) {
      snapshots.addAnimations(snapshot, view.save(shiftState));
    }
    if (screens.screen == Screen.RESULTS) {
      ownBest.ifPresent(best -> snapshots.addOwnBest(snapshot, best));
    }
    return snapshot.build();
  }

  @Override
  public Map<String, Object> state() {
    ShiftState shift = active.shiftState();
    Map<String, Object> state = StateReport.of(screens, shift);
    if (shift != null && context.launch().option(Crowding.OPTION).isPresent()) {
      state.put("objects", shift.bodies().size());
    }
    return state;
  }

  @Override
  public String caption() {
    ShiftState shiftState = active.shiftState();
    if (shiftState == null || screens.screen == Screen.RESULTS) {
      return "";
    }
    int seconds = shiftState.ticksLeft() / TICKS_PER_SECOND;
    return shiftState.lesson() != null
        ? shiftState.shift().name()
        : String.format(
            Locale.ROOT, "%s, %d:%02d left", shiftState.shift().name(), seconds / 60, seconds % 60);
  }

  @Override
  public boolean finished() {
    // A host with no players of its own stays, so that its guests can go on to another shift.
    return screens.screen == Screen.RESULTS && !seating.audience(context.seats()).onlyWatches();
  }

  @Override
  public InputMode inputMode(int seat) {
    boolean plays =
        screens.screen == Screen.PLAY
            && shiftState().world().crew.stream()
                .noneMatch(person -> person.player == seat && InputMapper.canBackOut(person));
    return plays ? InputMode.PLAY : InputMode.MENU;
  }

  @Override
  public boolean idle() {
    return !seatState.isOnline()
        && screens.screen != Screen.PLAY
        && screens.ticks - screens.screenTick > ENTRANCE_TICKS;
  }

  @Override
  public void close() {
    view.close();
    active.close();
  }

  /** The shift that is being played. */
  ShiftState shiftState() {
    return requireNonNull(active.shiftState());
  }

  ViewModel viewModel() {
    Rows shown = rows();
    ShiftState shiftState = active.shiftState();
    Audience audience = seating.audience(context.seats());
    return new ViewModel(
        screens.screen,
        shiftState,
        shown.rows(),
        screens.focus.index(),
        screens.players,
        best(),
        !seatState.hasBeenOnline() || ownBest.isPresent(),
        audience.online() ? !Collections.disjoint(seatState.flows, audience.local()) : screens.flow,
        screens.ticks,
        screens.screenTick,
        events,
        shown.list(),
        screens.focus,
        audience);
  }

  /** The record that the results compare with. That in the shift's origin may be another's. */
  private Best best() {
    ShiftState shiftState = active.shiftState();
    if (shiftState == null) {
      return Best.NONE;
    }
    if (!seatState.hasBeenOnline()) {
      return active.shiftOrigin().best();
    }
    return screens.screen == Screen.RESULTS
        ? ownBest.orElseGet(() -> scores.of(shiftState.shiftContent()))
        : Best.NONE;
  }

  /** Takes in who has come or gone, and returns the players who have come. */
  private List<Integer> seat(Input input) {
    int seated = screens.players;
    List<Integer> arrived = seating.update(input, context.seats());
    ShiftState shiftState = active.shiftState();
    if (shiftState == null) {
      screens.players = seating.playersOfNextShift();
    } else {
      shiftState.events().clear();
      seating.board(shiftState, arrived);
    }
    if (screens.players != seated) {
      rows = null;
    }
    if (seatState.isOnline() && screens.screen == Screen.PAUSE) {
      show(Screen.PLAY, 0);
    }
    return arrived;
  }

  private void toggleFlow(Input input) {
    if (!seatState.isOnline()) {
      screens.flow ^= InputMapper.together(input.players()).wasPressed(Actions.FLOW);
      return;
    }
    for (int player : seating.present()) {
      if (input.player(player).wasPressed(Actions.FLOW) && !seatState.flows.remove(player)) {
        seatState.flows.add(player);
      }
    }
  }

  /**
   * Plays a tick. The input of a player who came in this tick is ignored: that press was to join.
   */
  private void play(Input input, List<Integer> arrived) {
    ShiftState shiftState = shiftState();
    var commands = new ArrayList<List<Command>>(Collections.nCopies(screens.players, List.of()));
    for (Person person : shiftState.world().crew) {
      if (person.isComputer()
          || person.player >= screens.players
          || arrived.contains(person.player)) {
        continue;
      }
      PlayerInput pressed = input.player(person.player);
      if (endsShift(person.player, pressed)) {
        return;
      }
      if (seatState.isOnline() || !InputMapper.pauses(pressed, person)) {
        commands.set(person.player, InputMapper.commands(pressed, person));
        if (pressed.wasPressed(Actions.MARKER)) {
          events.add(Event.of(Event.Kind.MARKED, person));
        }
      } else {
        show(Screen.PAUSE, 0);
        Rules.refresh(shiftState);
        return;
      }
    }
    Rules.tick(shiftState, commands, extensions);
    if (shiftState.world().outcome != World.Outcome.PLAYING) {
      recordScore(shiftState);
      show(Screen.RESULTS, 0);
    }
  }

  /** Acts on the pause menu's entries. Online they are left to the first player who is present. */
  private boolean endsShift(int player, PlayerInput pressed) {
    boolean restart = pressed.wasPressed(Actions.RESTART);
    if (!restart && !pressed.wasPressed(Actions.SELECT)) {
      return false;
    }
    if (seatState.isOnline() && player != seating.present().get(0)) {
      if (context.seats().isLocal(player)) {
        context.notice(Text.of("Only player {0} can end the shift.", seating.present().get(0) + 1));
      }
      return false;
    }
    try {
      choose(restart ? Row.Choice.RESTART : Row.Choice.SELECT, false);
      return true;
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
      return false;
    }
  }

  /** Each machine keeps the scores of the shifts that its own players finished. */
  private void recordScore(ShiftState shiftState) {
    ownBest = Optional.empty();
    if (!seating.audience(context.seats()).local().isEmpty()) {
      if (seatState.hasBeenOnline()) {
        ownBest = Optional.of(scores.of(shiftState.shiftContent()));
      }
      World world = shiftState.world();
      scores.record(shiftState.shiftContent(), world.score, world.stars);
    }
  }

  /** The players share the cursor, and move it one after another, each with their own pointer. */
  private void navigateOnline(Input input, List<Integer> arrived) {
    Seats seats = context.seats();
    Screen before = screens.screen;
    var held = InputMapper.together(input.players()).held();
    boolean acted = false;
    for (int player : seating.present()) {
      List<String> pressed = input.player(player).pressed();
      Pointer pointer = seats.pointer(input, player);
      if (screens.screen == before
          && !arrived.contains(player)
          && (!pressed.isEmpty() || InputMapper.isInUse(pointer))) {
        navigate(new PlayerInput(held, pressed, Map.of()), pointer, seats.isLocal(player));
        acted = true;
      }
    }
    if (!acted) {
      navigate(new PlayerInput(held, List.of(), Map.of()), Pointer.NONE, false);
    }
  }

  /** Moves the shared cursor for players who are at this machine if {@code local}. */
  private void navigate(PlayerInput everyone, Pointer pointer, boolean local) {
    if (screens.screen == Screen.RESULTS
        && screens.ticks - screens.screenTick < RESULTS_GUARD_TICKS) {
      return;
    }
    Response response = rows().list().update(screens.focus, everyone, pointer);
    Row row = rows().rows().get(screens.focus.index());
    if (screens.screen == Screen.PAUSE && everyone.wasPressed(Actions.PAUSE)) {
      choose(Row.Choice.RESUME, local);
      return;
    }
    try {
      switch (response.kind()) {
        case MOVED -> events.add(Event.of(Event.Kind.MENU_MOVED, ""));
        case STEPPED -> {
          screens.crewmates =
              Math.floorMod(crewmates() + (int) response.amount(), screens.seatsForCrewmates() + 1);
          rows = null;
          events.add(Event.of(Event.Kind.MENU_MOVED, ""));
        }
        case BACK ->
            choose(
                screens.screen == Screen.PAUSE
                    ? Row.Choice.RESUME
                    : screens.screen == Screen.RESULTS ? Row.Choice.SELECT : Row.Choice.LEAVE,
                local);
        case CHOSEN -> {
          if (row instanceof Row.Button button) {
            choose(button.choice(), local);
          } else {
            events.add(Event.of(Event.Kind.MENU_CHOSE, ""));
            beginListed(screens.focus.index() - Rows.FIRST_SHIFT);
          }
        }
        default -> {}
      }
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  private void choose(Row.Choice choice, boolean local) {
    events.add(Event.of(Event.Kind.MENU_CHOSE, ""));
    switch (choice) {
      case RESUME -> show(Screen.PLAY, 0);
      case NEXT -> beginListed(placeInList() + 1);
      case RESTART -> {
        ShiftOrigin again = active.shiftOrigin();
        begin(
            again.selection(),
            source.reload(again),
            (int)
                shiftState().world().crew.stream()
                    .filter(person -> person.player == Person.COMPUTER)
                    .count());
      }
      case SELECT -> {
        show(Screen.SELECT, Rows.FIRST_SHIFT + Math.max(0, placeInList()));
        active.close();
      }
      case LEAVE -> {
        if (local) {
          context.leave();
        }
      }
    }
  }

  private void beginListed(int place) {
    Selection selection = List.copyOf(listed().keySet()).get(place);
    ContentSource.Loaded loaded = source.load(selection);
    // A crewmate would do a tutorial's lessons before the players could.
    begin(selection, loaded, loaded.shiftContent().shift().lessons().isEmpty() ? crewmates() : 0);
  }

  private void begin(Selection selection, ContentSource.Loaded loaded, int crewmates) {
    int players = seating.playersOfNextShift();
    active.begin(
        ShiftFactory.launch(
            loaded.shiftContent(),
            context.air(),
            screens.seed + ((long) screens.starts << 32),
            players,
            crewmates),
        loaded.shiftOrigin(selection, scores.of(loaded.shiftContent())));
    screens.players = players;
    screens.starts++;
    seating.bind(shiftState());
    Orders.judge(shiftState());
    show(Screen.PLAY, 0);
  }

  private void show(Screen screen, int row) {
    screens.show(screen, row);

    rows = null;
  }

  private int crewmates() {
    return Math.min(screens.crewmates, screens.seatsForCrewmates());
  }

  /** Where the shift select lists this shift, or -1. */
  private int placeInList() {
    return List.copyOf(listed().keySet()).indexOf(active.shiftOrigin().selection());
  }

  private Map<Selection, ShiftContent> listed() {
    if (listed == null) {
      listed = source.listed();
    }
    return listed;
  }

  private Rows rows() {
    if (rows == null) {
      rows =
          switch (screens.screen) {
            case PLAY -> Rows.NONE;
            case PAUSE ->
                Rows.buttons(
                    Row.Choice.RESUME, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);
            case RESULTS ->
                shiftState().world().stars > 0
                        && placeInList() >= 0
                        && placeInList() + 1 < listed().size()
                    ? Rows.buttons(
                        Row.Choice.NEXT, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE)
                    : Rows.buttons(Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);
            case SELECT ->
                Rows.select(
                    new Row.Crewmates(crewmates(), screens.seatsForCrewmates()),
                    listed(),
                    context.content(),
                    scores);
          };
    }
    return rows;
  }
}
