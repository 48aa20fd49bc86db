package hotplate.codebread;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.pause.PauseMenu;
import hotplate.api.schedule.Scheduler;
import hotplate.codebread.content.Selection;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.screen.Tab;
import hotplate.codebread.save.VoyageScores;
import hotplate.codebread.view.GameView;
import hotplate.kit.random.Daily;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Offers Code Bread to the platform. */
@Component(property = "service.ranking:Integer=10")
public final class CodeBread implements GameProvider {
  /** The launch option of the menu's mode that opens the shift select. */
  static final String SELECT = "select";

  /** The value of that option that opens it on the voyages. */
  static final String VOYAGES = "voyages";

  private final Scheduler scheduler;
  private final List<ShipSystem> extensions;
  private final Caches caches = Caches.empty();

  @Activate
  public CodeBread(
      @Reference Scheduler scheduler,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ShipSystem> extensions) {
    this.scheduler = scheduler;
    this.extensions = extensions.stream().sorted(Comparator.comparing(ShipSystem::id)).toList();
  }

  @Override
  public GameInfo info() {
    return new GameInfo(
        "codebread",
        "Code Bread",
        "Bake pizza in space, and keep breathing.",
        Actions.CONTROLS,
        List.of(
            new GameInfo.Option("ship", "FILE|ID", "The ship to play on."),
            new GameInfo.Option("shift", "FILE|ID", "The shift to play."),
            VoyageRequest.MODE,
            Daily.OPTION),
        List.of(
            new GameInfo.Mode("Play", select("true")),
            new GameInfo.Mode("Voyage", select(VOYAGES)),
            new GameInfo.Mode("Tutorial", Map.of("shift", "codebread:tutorial"))));
  }

  @Override
  public Optional<PauseMenu> pauseMenu() {
    return Optional.of(
        PauseMenu.STANDARD.withEntries(Actions.RESTART, Actions.SELECT, Actions.GIVE_UP));
  }

  @Override
  public Game start(GameContext context) {
    Launch launch = context.launch();
    var screens = new ScreenState();
    screens.seed = launch.seed();
    screens.players = launch.players();
    screens.crewmates = launch.bots();
    var source = new ContentSource(context, caches);
    if (launch.option(SELECT).isPresent()) {
      screens.crewmates = launch.players() == 1 ? Math.max(1, launch.bots()) : launch.bots();
      screens.tab = launch.option(SELECT).get().equals(VOYAGES) ? Tab.VOYAGES : Tab.SHIFTS;
      screens.show(Screen.SELECT, ShiftSelect.FIRST_ENTRY);
      return game(context, source, screens, new SeatState());
    }
    Optional<VoyageRequest> voyage = VoyageRequest.of(launch, source);
    if (voyage.isPresent()) {
      CodeBreadGame game = game(context, source, screens, new SeatState());
      return closingOnFailure(game, () -> game.beginVoyage(voyage.get(), launch.bots()));
    }
    Selection selection = source.requested();
    CodeBreadGame game = game(context, source, screens, new SeatState());
    return closingOnFailure(game, () -> game.begin(selection, launch.bots()));
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    ScreenState screens = caches.snapshots().screenState(snapshot);
    SeatState seats = caches.snapshots().seatState(snapshot);
    CodeBreadGame game = game(context, new ContentSource(context, caches), screens, seats);
    return closingOnFailure(game, () -> game.resume(snapshot));
  }

  /** The host fills in the day and the players' progress, which the select's voyages depend on. */
  private static Map<String, String> select(String tab) {
    return Map.of(SELECT, tab, Daily.OPTION.name(), "today", VoyageScores.OPTION, "");
  }

  private CodeBreadGame game(
      GameContext context, ContentSource source, ScreenState screens, SeatState seats) {
    return new CodeBreadGame(
        context,
        source,
        screens,
        seats,
        caches.snapshots(),
        extensions,
        new GameView(context, scheduler, caches.shipSceneCache()));
  }

  private static Game closingOnFailure(Game game, Runnable opening) {
    try {
      opening.run();
      return game;
    } catch (RuntimeException e) {
      game.close();
      throw e;
    }
  }
}
