package hotplate.qubi;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.pause.PauseMenu;
import hotplate.api.schedule.Scheduler;
import hotplate.api.storage.Folders;
import hotplate.kit.random.Daily;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.SnapshotParts;
import hotplate.qubi.tiles.LevelPack;
import hotplate.qubi.tiles.TileKind;
import hotplate.qubi.view.Aids;
import hotplate.qubi.view.BoardMeshes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** qubi as a service. It starts afresh whenever a bundle with tiles or levels comes or goes. */
@Component(property = "service.ranking:Integer=20")
public final class QubiProvider implements GameProvider {
  private final QubiServices services;

  @Activate
  public QubiProvider(
      @Reference Scheduler scheduler,
      @Reference Folders folders,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<TileKind> kinds,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<LevelPack> packs) {
    services =
        new QubiServices(
            scheduler,
            SnapshotParts.newFormat(),
            new TileKinds(kinds),
            List.copyOf(packs),
            folders.packs(),
            new BoardMeshes());
  }

  @Override
  public GameInfo info() {
    return new GameInfo(
        "qubi",
        "qubi",
        "Slide and flip a cube across the ice to the finish.",
        Actions.CONTROLS,
        List.of(
            new GameInfo.Option("level", "FILE|ID", "the level to play, which stays once won"),
            new GameInfo.Option(
                "mode", "levels|endless|editor|code", "start somewhere other than the campaign"),
            new GameInfo.Option("edit", "FILE|ID", "the level to open in the editor"),
            new GameInfo.Option("code", "CODE", "the code of a level to play"),
            Daily.OPTION),
        List.of(
            new GameInfo.Mode("Play", Map.of()),
            new GameInfo.Mode("Choose a level", Map.of("mode", "levels")),
            new GameInfo.Mode("Daily puzzle", Daily.TODAY),
            new GameInfo.Mode("Endless", Map.of("mode", "endless")),
            new GameInfo.Mode("Level editor", Map.of("mode", "editor")),
            new GameInfo.Mode("Enter a code", Map.of("mode", "code"))));
  }

  @Override
  public Optional<PauseMenu> pauseMenu() {
    return Optional.of(
        PauseMenu.STANDARD
            .withEntries(Actions.LEVELS, Actions.SHARE, Actions.REMIX)
            .withSettings(Aids.GHOSTS, Aids.ABOVE));
  }

  @Override
  public Game start(GameContext context) {
    return QubiGame.start(context, services);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return QubiGame.restore(context, services, snapshot);
  }
}
