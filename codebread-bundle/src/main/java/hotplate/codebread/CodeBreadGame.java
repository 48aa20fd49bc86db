package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Focus;
import hotplate.codebread.content.Selection;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.controls.InputMapper;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.ship.Crowding;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageSystem;
import hotplate.codebread.save.Snapshots;
import hotplate.codebread.view.GameView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** One open game: hands each tick's input to the screen that is up, and its state to the view. */
final class CodeBreadGame implements Game {
  /** How long a screen's entrance may move before the screen counts as still. */
  private static final int ENTRANCE_TICKS = 4 * TICKS_PER_SECOND;

  private final GameContext context;
  private final ContentSource source;
  private final ScreenState screens;
  private final SeatState seatState;
  private final Snapshots snapshots;
  private final List<ShipSystem> extensions;
  private final GameView view;
  private final Seating seating;
  private final ActiveShift active;
  private final Records records;
  private final ShiftStarter starter;
  private final ShiftSelect select;
  private final MenuScreens menus;
  private final VoyageScreens dock;
  private final PlayScreen play;
  private final List<Event> events = new ArrayList<>();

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
    this.snapshots = snapshots;
    this.extensions = extensions;
    this.view = view;
    seating = new Seating(screens, seatState);
    active = new ActiveShift(context, source);
    records = new Records(context, seatState, seating, active, source);
    starter = new ShiftStarter(context, source, screens, seating, active, records);
    select = new ShiftSelect(context, source, screens, records, snapshots.codec());
    dock = new VoyageScreens(screens, active, seating, records, events);
    menus = new MenuScreens(context, screens, active, starter, select, events);
    play = new PlayScreen(context, screens, seatState, seating, events);
  }

  /** Starts a shift, or throws a {@code ProblemException} and leaves all as it was. */
  void begin(Selection selection, int crewmates) {
    starter.begin(selection, crewmates);
    context
        .launch()
        .option(Crowding.OPTION)
        .ifPresent(factor -> Crowding.multiply(shiftState(), factor));
  }

  /** Starts a voyage, or throws a {@code ProblemException} and leaves all as it was. */
  void beginVoyage(VoyageRequest request, int crewmates) {
    starter.beginVoyage(request, crewmates);
  }

  /** Restores a snapshot's loose files and its shift, if it holds one. */
  void resume(Snapshot snapshot) {
    source.reopen(snapshots.looseFiles(snapshot));
    if (screens.screen != Screen.SELECT) {
      active.resume(
          snapshots.shiftOrigin(snapshot),
          snapshots.world(snapshot),
          snapshots.air(snapshot),
          snapshots.voyage(snapshot, screens.screen).orElse(null));
      seating.bind(shiftState());
      view.restore(snapshots.animations(snapshot), shiftState());
      records.restore(snapshots.ownBest(snapshot));
    }
  }

  @Override
  public void tick(Input input) {
    screens.ticks++;
    events.clear();
    if (source.changed()) {
      select.contentChanged();
      active.reload();
    }
    List<Integer> arrived = seating.seat(input, context.seats(), active.shiftState());
    if (seatState.isOnline() && screens.screen == Screen.PAUSE) {
      screens.show(Screen.PLAY, 0);
    }
    play.toggleFlow(input);
    if (screens.screen == Screen.PLAY) {
      play(input, arrived);
    } else if (hasCaptain()) {
      dock.tickCaptain();
    } else {
      navigate(input, arrived);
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
    if (shiftState == null) {
      return snapshots.between(screens, seatState, source.looseFiles()).build();
    }
    Snapshot.Builder snapshot =
        snapshots.during(
            screens,
            seatState,
            source.looseFiles(),
            active.shiftOrigin(),
            shiftState,
            active.voyage());
    snapshots.addAnimations(snapshot, view.save(shiftState));
    if (screens.screen == Screen.RESULTS) {
      records.ownBest().ifPresent(best -> snapshots.addOwnBest(snapshot, best));
    }
    return snapshot.build();
  }

  @Override
  public Map<String, Object> state() {
    ShiftState shift = active.shiftState();
    Map<String, Object> state = StateReport.of(screens, shift, active.voyage());
    if (shift != null && context.launch().option(Crowding.OPTION).isPresent()) {
      state.put("objects", shift.bodies().size());
    }
    return state;
  }

  @Override
  public String caption() {
    ShiftState shiftState = active.shiftState();
    return shiftState == null || screens.screen == Screen.RESULTS
        ? ""
        : StateReport.caption(shiftState, active.voyage());
  }

  @Override
  public boolean finished() {
    // A host with no players of its own stays, so that its guests can go on to another shift.
    return screens.screen == Screen.RESULTS && !seating.audience(context.seats()).onlyWatches();
  }

  @Override
  public InputMode inputMode(int seat) {
    if (screens.screen == Screen.DOCK) {
      return dock.canBackOut() ? InputMode.MENU : InputMode.PLAY;
    }
    boolean plays =
        screens.screen == Screen.PLAY
            && shiftState().world().crew.stream()
                .noneMatch(person -> person.player == seat && InputMapper.canBackOut(person));
    return plays ? InputMode.PLAY : InputMode.MENU;
  }

  @Override
  public boolean showsPauseEntry(Action entry) {
    return entry.id().equals(Actions.GIVE_UP.id()) == (active.voyage() != null);
  }

  @Override
  public boolean idle() {
    return !seatState.isOnline()
        && screens.screen != Screen.PLAY
        && !hasCaptain()
        && screens.age() > ENTRANCE_TICKS;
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

  /** The voyage that is being played. */
  Voyage voyage() {
    return requireNonNull(active.voyage());
  }

  ViewModel viewModel() {
    Audience audience = seating.audience(context.seats());
    return new ViewModel(
        screens.screen,
        active.shiftState(),
        active.voyage(),
        screens.screen == Screen.DOCK ? dock.rows() : menus.rows(),
        screens.focus,
        screens.tab,
        screens.players,
        records.best(screens.screen == Screen.RESULTS),
        records.counts(),
        audience.online() ? !Collections.disjoint(seatState.flows, audience.local()) : screens.flow,
        screens.ticks,
        screens.screenTick,
        events,
        audience);
  }

  private void play(Input input, List<Integer> arrived) {
    Voyage voyage = active.voyage();
    var systems = new ArrayList<>(extensions);
    if (voyage != null) {
      systems.add(new VoyageSystem(voyage, shiftState()));
    }
    switch (play.tick(shiftState(), voyage != null, input, arrived, systems)) {
      case GOES_ON -> {}
      case PAUSED -> screens.show(Screen.PAUSE, 0);
      case RESTART -> menus.choose(Row.Choice.RESTART, false);
      case SELECT -> menus.choose(Row.Choice.SELECT, false);
      case ENDED -> {
        if (voyage != null) {
          dock.endLeg();
        } else {
          records.recordShift();
          screens.show(Screen.RESULTS, 0);
        }
      }
    }
  }

  private void navigate(Input input, List<Integer> arrived) {
    if (screens.screen == Screen.DOCK && play.asksToEnd(input)) {
      menus.choose(Row.Choice.SELECT, false);
      return;
    }
    // Whoever acts after a new screen has come up in this tick has not seen it.
    Focus before = screens.focus;
    for (CursorInput cursor : CursorInput.of(input, context.seats(), seating, arrived)) {
      if (screens.focus != before) {
        return;
      }
      if (screens.screen == Screen.DOCK) {
        dock.navigate(cursor);
      } else {
        menus.navigate(cursor);
      }
    }
  }

  private boolean hasCaptain() {
    return screens.screen == Screen.DOCK && dock.hasCaptain();
  }
}
