package hotplate.host.drive;

import hotplate.api.game.GameInfo;
import hotplate.api.input.Action;
import hotplate.api.pause.PauseMenu;
import hotplate.api.pause.PausedGame;
import hotplate.api.settings.Setting;
import hotplate.host.run.Games;
import hotplate.host.run.HostServices;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The {@link PausedGame} service, for whichever run is under way. */
final class PausedGameService implements PausedGame {
  private final HostServices services;
  private final Supplier<Optional<Run>> run;

  PausedGameService(HostServices services, Supplier<Optional<Run>> run) {
    this.services = services;
    this.run = run;
  }

  private Optional<String> gameId() {
    return run.get()
        .map(Run::engine)
        .filter(engine -> engine.isOpen() && !engine.inMenu())
        .map(engine -> engine.launch().game());
  }

  private PauseMenu menuOf(String gameId) {
    return services
        .games()
        .find(gameId)
        .flatMap(entry -> entry.provider().pauseMenu())
        .orElse(PauseMenu.STANDARD);
  }

  @Override
  public Optional<GameInfo> info() {
    return gameId().flatMap(services.games()::find).map(Games.Entry::info);
  }

  @Override
  public List<Action> entries() {
    return gameId()
        .map(id -> run.get().orElseThrow().localInput().shownOf(menuOf(id).entries()))
        .orElse(List.of());
  }

  @Override
  public List<Setting<?>> settings(String gameId) {
    return menuOf(gameId).settings();
  }

  @Override
  public void press(Action entry) {
    run.get().ifPresent(now -> now.localInput().press(entry));
  }

  @Override
  public void save(String name) {
    run.get().ifPresent(now -> services.notices().tell(now.console().save(name)));
  }

  @Override
  public boolean hasMainMenu() {
    return services.games().menu().isPresent();
  }

  @Override
  public void leave() {
    run.get().ifPresent(now -> now.later(now.navigation()::leave));
  }
}
