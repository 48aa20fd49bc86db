package hotplate.host.run;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Failures;

/** A game that its caller ticks, outside any run. */
public final class DetachedGame {
  private DetachedGame() {}

  /** Opens one that is silent and stores nothing; {@code fluid} is a provider's name, or empty. */
  public static Game open(Residents residents, Launch launch, String fluid) {
    var setup = new Setup(true, 0, 0, fluid, false, Setup.Keeping.NOTHING);
    try {
      return residents
          .games()
          .require(launch.game())
          .provider()
          .start(new SessionContext(residents, setup, launch, () -> fluid));
    } catch (ServiceAway away) {
      throw new ProblemException(Failures.clause(away), "");
    }
  }
}
