package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Response;
import hotplate.codebread.content.Selection;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.controls.Steering;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.Session;
import hotplate.codebread.rules.screen.Showing;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.ship.Shipyard;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.save.Scores;
import hotplate.codebread.save.Snapshots;
import hotplate.codebread.save.Voyage;
import hotplate.codebread.view.GameView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One open game: takes the players from screen to screen, and their input to the shift. */
final class CodeBreadGame implements Game {
  /** How long the results ignore buttons, which are often still being pressed as a shift ends. */
  private static final int RESULTS_GUARD_TICKS = 45;

  /** How long a screen's entrance may move before the screen counts as still. */
  private static final int ENTRANCE_TICKS = 4 * TICKS_PER_SECOND;

  private final GameContext context;
  private final Stores stores;
  private final Session session;
  private final Snapshots snapshots;
  private final Scores scores;
  private final List<ShipSystem> extensions;
  private final GameView view;
  private final Underway underway;
  private final List<Event> events = new ArrayList<>();
  private @Nullable Map<Selection, Setup> listed;
  private @Nullable Rows rows;

  CodeBreadGame(
      GameContext context,
      Stores stores,
      Session session,
      StateCodec codec,
      List<ShipSystem> extensions,
      GameView view) {
    this.context = context;
    this.stores = stores;
    this.session = session;
    this.extensions = extensions;
    this.view = view;
    underway = new Underway(context, stores);
    snapshots = new Snapshots(codec);
    scores = new Scores(context.storage(), codec, context::notice);
  }

  /** Starts a shift, or throws {@link ProblemException} and leaves all as it was. */
  void begin(Selection selection, int crewmates) {
    begin(selection, stores.stock(selection), crewmates);
  }

  /** Takes up the shift in a snapshot, if it holds one. */
  void resume(Snapshot snapshot) {
    if (session.screen != Screen.SELECT) {
      underway.resume(
          snapshots.voyage(snapshot), snapshots.world(snapshot), snapshots.air(snapshot));
    }
  }

  @Override
  public void tick(Input input) {
    session.ticks++;
    events.clear();
    if (stores.changed()) {
      listed = null;
      rows = null;
      underway.reload();
    }
    Run run = underway.run();
    PlayerInput everyone = Steering.together(input.players());
    session.flow ^= everyone.wasPressed(Actions.FLOW);
    int seated = session.players;
    session.players = Math.min(Controls.MAX_PLAYERS, Math.max(seated, input.players().size()));
    if (run != null) {
      run.events().clear();
      for (int player = seated; player < session.players; player++) {
        Shipyard.join(run, player);
      }
    }
    if (session.players > seated) {
      rows = null;
    }
    if (session.screen == Screen.PLAY) {
      play(run(), input, seated);
    } else if (session.players == seated) {
      navigate(everyone, input.pointer());
    }
    run = underway.run();
    if (run != null) {
      events.addAll(run.events());
    }
    view.ticked(showing());
  }

  @Override
  public void describe(Scene scene, float alpha) {
    view.describe(scene, showing(), session.screen == Screen.PLAY ? alpha : 1);
  }

  @Override
  public Snapshot snapshot() {
    Run run = underway.run();
    return run == null
        ? snapshots.between(session)
        : snapshots.during(session, underway.voyage(), run);
  }

  @Override
  public Map<String, Object> state() {
    return Report.of(session, underway.run());
  }

  @Override
  public String caption() {
    Run run = underway.run();
    if (run == null || session.screen == Screen.RESULTS) {
      return "";
    }
    int seconds = run.ticksLeft() / TICKS_PER_SECOND;
    return run.lesson() != null
        ? run.shift().name()
        : String.format(
            Locale.ROOT, "%s, %d:%02d left", run.shift().name(), seconds / 60, seconds % 60);
  }

  @Override
  public boolean finished() {
    return session.screen == Screen.RESULTS;
  }

  @Override
  public boolean idle() {
    return session.screen != Screen.PLAY && session.ticks - session.screenTick > ENTRANCE_TICKS;
  }

  @Override
  public void close() {
    view.close();
    underway.close();
  }

  /** The shift that is being played. */
  Run run() {
    return requireNonNull(underway.run());
  }

  Showing showing() {
    Rows shown = rows();
    Run run = underway.run();
    return new Showing(
        session.screen,
        run,
        shown.rows(),
        session.focus.index(),
        session.players,
        run == null ? Best.NONE : underway.voyage().best(),
        session.flow,
        session.ticks,
        events,
        shown.list(),
        session.focus);
  }

  /**
   * Plays a tick. Those who have only just joined did so with a button, which does nothing else.
   */
  private void play(Run run, Input input, int seated) {
    var commands = new ArrayList<List<Command>>(Collections.nCopies(seated, List.of()));
    for (Person person : run.world().crew) {
      if (!person.isComputer() && person.player < seated) {
        if (Steering.pauses(input.player(person.player), person)) {
          show(Screen.PAUSE, 0);
          Rules.refresh(run);
          return;
        }
        commands.set(person.player, Steering.commands(input.player(person.player), person));
      }
    }
    Rules.tick(run, commands, extensions);
    World world = run.world();
    if (world.outcome != World.Outcome.PLAYING) {
      if (session.players > 0) {
        scores.record(run.setup(), world.score, world.stars);
      }
      show(Screen.RESULTS, 0);
    }
  }

  private void navigate(PlayerInput everyone, Pointer pointer) {
    if (session.screen == Screen.RESULTS
        && session.ticks - session.screenTick < RESULTS_GUARD_TICKS) {
      return;
    }
    Response response = rows().list().update(session.focus, everyone, pointer);
    Row row = rows().rows().get(session.focus.index());
    if (session.screen == Screen.PAUSE && everyone.wasPressed(Actions.PAUSE)) {
      choose(Row.Choice.RESUME);
      return;
    }
    try {
      switch (response.kind()) {
        case MOVED -> events.add(Event.of(Event.Kind.MENU_MOVED, ""));
        case STEPPED -> {
          session.crewmates =
              Math.floorMod(crewmates() + (int) response.amount(), session.seatsForCrewmates() + 1);
          rows = null;
          events.add(Event.of(Event.Kind.MENU_MOVED, ""));
        }
        case BACK ->
            choose(
                session.screen == Screen.PAUSE
                    ? Row.Choice.RESUME
                    : session.screen == Screen.RESULTS ? Row.Choice.SELECT : Row.Choice.LEAVE);
        case CHOSEN -> {
          if (row instanceof Row.Button button) {
            choose(button.choice());
          } else {
            events.add(Event.of(Event.Kind.MENU_CHOSE, ""));
            beginListed(session.focus.index() - Rows.FIRST_SHIFT);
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
        Voyage again = underway.voyage();
        begin(
            again.selection(),
            stores.restock(again),
            (int) run().world().crew.stream().filter(Person::isComputer).count());
      }
      case SELECT -> {
        show(Screen.SELECT, Rows.FIRST_SHIFT + Math.max(0, placeInList()));
        underway.close();
      }
      case LEAVE -> context.leave();
    }
  }

  private void beginListed(int place) {
    Selection selection = List.copyOf(listed().keySet()).get(place);
    Stores.Stocked stocked = stores.stock(selection);
    // A crewmate would do a tutorial's lessons before the players could.
    begin(selection, stocked, stocked.setup().shift().lessons().isEmpty() ? crewmates() : 0);
  }

  private void begin(Selection selection, Stores.Stocked stocked, int crewmates) {
    underway.begin(
        Shipyard.launch(
            stocked.setup(),
            context.air(),
            session.seed + ((long) session.starts << 32),
            session.players,
            crewmates),
        stocked.voyage(selection, scores.of(stocked.setup())));
    session.starts++;
    Orders.judge(run());
    show(Screen.PLAY, 0);
  }

  private void show(Screen screen, int row) {
    session.show(screen, row);
    rows = null;
  }

  private int crewmates() {
    return Math.min(session.crewmates, session.seatsForCrewmates());
  }

  /** Where the shift select lists this shift, or -1. */
  private int placeInList() {
    return List.copyOf(listed().keySet()).indexOf(underway.voyage().selection());
  }

  private Map<Selection, Setup> listed() {
    if (listed == null) {
      listed = stores.listed();
    }
    return listed;
  }

  private Rows rows() {
    if (rows == null) {
      rows =
          switch (session.screen) {
            case PLAY -> Rows.NONE;
            case PAUSE ->
                Rows.buttons(
                    Row.Choice.RESUME, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);
            case RESULTS ->
                run().world().stars > 0 && placeInList() >= 0 && placeInList() + 1 < listed().size()
                    ? Rows.buttons(
                        Row.Choice.NEXT, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE)
                    : Rows.buttons(Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);
            case SELECT ->
                Rows.select(
                    new Row.Crewmates(crewmates(), session.seatsForCrewmates()),
                    listed(),
                    context.content(),
                    scores);
          };
    }
    return rows;
  }
}
