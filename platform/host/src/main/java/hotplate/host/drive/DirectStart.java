package hotplate.host.drive;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.SaveInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.store.Save;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** How an exported game opens, with no menu to ask: where the player left off, or else anew. */
final class DirectStart {
  private static final int SEEDS = 1_000_000;

  private DirectStart() {}

  static void open(Run run, HostServices services, String id) {
    GameInfo game = services.games().require(id).info();
    Optional<Save> autosave = services.saves().newestSound(id, SaveInfo.AUTOSAVE);
    if (autosave.isPresent()) {
      try {
        run.open(GameStart.from(autosave.get()));
        return;
      } catch (ProblemException e) {
        // The new game's autosaves would replace it.
        String name = "kept-" + autosave.get().savedAt().getEpochSecond();
        services.saves().write(name, autosave.get());
        services
            .notices()
            .warn(e.getMessage() + " " + Text.format("The autosave is kept as '{0}'.", name));
      }
    }
    Map<String, String> usual = game.modes().isEmpty() ? Map.of() : game.modes().get(0).options();
    run.open(
        GameStart.anew(new Launch(id, usual, 1, 0, ThreadLocalRandom.current().nextInt(SEEDS))));
  }
}
