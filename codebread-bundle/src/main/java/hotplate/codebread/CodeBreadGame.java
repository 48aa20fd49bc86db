package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Response;
import hotplate.codebread.content.Selection;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.controls.InputMapper;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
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
  private final Snapshots snapshots;
  private final Scores scores;
  private final List<ShipSystem> extensions;
  private final GameView view;
  private final ActiveShift active;
  private final List<Event> events = new ArrayList<>();
  private @Nullable Map<Selection, ShiftContent> listed;
  private @Nullable Rows rows;

  CodeBreadGame(
      GameContext context,
      ContentSource source,
      ScreenState screens,
      Snapshots snapshots,
      List<ShipSystem> extensions,
      GameView view) {
    this.context = context;
    this.source = source;
    this.screens = screens;
    this.extensions = extensions;
    this.view = view;
    active = new ActiveShift(context, source);
    this.snapshots = snapshots;
    scores = new Scores(context, snapshots.codec());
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
    ShiftState shiftState = active.shiftState();
    PlayerInput everyone = InputMapper.together(input.players());
    screens.flow ^= everyone.wasPressed(Actions.FLOW);
    int seated = screens.players;
    screens.players = Math.min(Controls.MAX_PLAYERS, Math.max(seated, input.players().size()));
    if (shiftState != null) {
      shiftState.events().clear();
      for (int player = seated; player < screens.players; player++) {
        ShiftFactory.join(shiftState, player);
      }
    }
    if (screens.players > seated) {
      rows = null;
    }
    if (screens.screen == Screen.PLAY) {
      play(shiftState(), input, seated);
    } else if (screens.players == seated) {
      navigate(everyone, input.pointer());
    }
    shiftState = active.shiftState();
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
    return shiftState == null
        ? snapshots.between(screens, source.looseFiles())
        : snapshots.during(screens, source.looseFiles(), active.shiftOrigin(), shiftState);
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
    return screens.screen == Screen.RESULTS;
  }

  @Override
  public boolean idle() {
    return screens.screen != Screen.PLAY && screens.ticks - screens.screenTick > ENTRANCE_TICKS;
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
    return new ViewModel(
        screens.screen,
        shiftState,
        shown.rows(),
        screens.focus.index(),
        screens.players,
        shiftState == null ? Best.NONE : active.shiftOrigin().best(),
        screens.flow,
        screens.ticks,
        events,
        shown.list(),
        screens.focus);
  }

  /**
   * Plays a tick. The input of a player who joined in this tick is ignored: that press was to join.
   */
  private void play(ShiftState shiftState, Input input, int seated) {
    var commands = new ArrayList<List<Command>>(Collections.nCopies(seated, List.of()));
    for (Person person : shiftState.world().crew) {
      if (!person.isComputer() && person.player < seated) {
        if (InputMapper.pauses(input.player(person.player), person)) {
          show(Screen.PAUSE, 0);
          Rules.refresh(shiftState);
          return;
        }
        commands.set(person.player, InputMapper.commands(input.player(person.player), person));
      }
    }
    Rules.tick(shiftState, commands, extensions);
    World world = shiftState.world();
    if (world.outcome != World.Outcome.PLAYING) {
      if (screens.players > 0) {
        scores.record(shiftState.shiftContent(), world.score, world.stars);
      }
      show(Screen.RESULTS, 0);
    }
  }

  private void navigate(PlayerInput everyone, Pointer pointer) {
    if (screens.screen == Screen.RESULTS
        && screens.ticks - screens.screenTick < RESULTS_GUARD_TICKS) {
      return;
    }
    Response response = rows().list().update(screens.focus, everyone, pointer);
    Row row = rows().rows().get(screens.focus.index());
    if (screens.screen == Screen.PAUSE && everyone.wasPressed(Actions.PAUSE)) {
      choose(Row.Choice.RESUME);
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
                    : screens.screen == Screen.RESULTS ? Row.Choice.SELECT : Row.Choice.LEAVE);
        case CHOSEN -> {
          if (row instanceof Row.Button button) {
            choose(button.choice());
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

  private void choose(Row.Choice choice) {
    events.add(Event.of(Event.Kind.MENU_CHOSE, ""));
    switch (choice) {
      case RESUME -> show(Screen.PLAY, 0);
      case NEXT -> beginListed(placeInList() + 1);
      case RESTART -> {
        ShiftOrigin again = active.shiftOrigin();
        begin(
            again.selection(),
            source.reload(again),
            (int) shiftState().world().crew.stream().filter(Person::isComputer).count());
      }
      case SELECT -> {
        show(Screen.SELECT, Rows.FIRST_SHIFT + Math.max(0, placeInList()));
        active.close();
      }
      case LEAVE -> context.leave();
    }
  }

  private void beginListed(int place) {
    Selection selection = List.copyOf(listed().keySet()).get(place);
    ContentSource.Loaded loaded = source.load(selection);
    // A crewmate would do a tutorial's lessons before the players could.
    begin(selection, loaded, loaded.shiftContent().shift().lessons().isEmpty() ? crewmates() : 0);
  }

  private void begin(Selection selection, ContentSource.Loaded loaded, int crewmates) {
    active.begin(
        ShiftFactory.launch(
            loaded.shiftContent(),
            context.air(),
            screens.seed + ((long) screens.starts << 32),
            screens.players,
            crewmates),
        loaded.shiftOrigin(selection, scores.of(loaded.shiftContent())));
    screens.starts++;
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
