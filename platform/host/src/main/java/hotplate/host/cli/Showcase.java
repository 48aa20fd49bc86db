package hotplate.host.cli;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.Repack;
import hotplate.host.drive.Run;
import hotplate.host.drive.Script;
import hotplate.host.run.Games;
import hotplate.host.run.Residents;
import hotplate.host.run.Setup;
import hotplate.host.run.SwapRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/**
 * A few seconds of a game with swaps in them, which the demo and the benchmark play. A game's
 * bundle describes its own in {@code showcase.json}.
 *
 * @param fluid the solver to use, or empty
 * @param script the players' input
 */
record Showcase(
    Launch launch, String fluid, double seconds, List<String> script, List<Swap> swaps) {
  /**
   * One swap.
   *
   * @param broken whether the jar is to need a package that does not exist
   * @param moment what is going on just then, such as {@code in mid-flip}
   */
  record Swap(double seconds, String bundle, boolean broken, String moment) {}

  static List<Showcase> all(Residents residents) {
    var codec = new StateCodec();
    var found = new ArrayList<Showcase>();
    for (Games.Entry game : residents.games().playable()) {
      URL entry =
          residents
              .installation()
              .find(game.bundle())
              .orElseThrow()
              .bundle()
              .getEntry("showcase.json");
      if (entry != null) {
        try (InputStream in = entry.openStream()) {
          found.add(codec.read(in.readAllBytes(), Showcase.class));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return found;
  }

  /** Opens the game offscreen, with the script's input to come. */
  Run start(Residents residents, int widthPixels, int heightPixels, boolean pictures) {
    var setup = new Setup(true, widthPixels, heightPixels, fluid, pictures, Setup.Keeping.NOTHING);
    var run =
        new Run(
            residents,
            setup,
            new Run.Plan(
                Script.parse("showcase.json", String.join("\n", script)),
                OptionalLong.empty(),
                Optional.empty(),
                false));
    try {
      run.open(launch, Optional.empty());
    } catch (ProblemException e) {
      run.close();
      throw e;
    }
    return run;
  }

  /** Plays on to a time. */
  static void playTo(Run run, double seconds) {
    for (run.betweenTicks();
        run.ticks() < Math.round(seconds * Game.TICKS_PER_SECOND);
        run.betweenTicks()) {
      run.advance();
      run.engine()
          .halt()
          .ifPresent(
              why -> {
                throw new ProblemException("the game has halted", "see above");
              });
    }
  }

  /** Swaps a running bundle for a copy with the next version number. */
  static SwapRecord swapNext(Residents residents, Run run, String bundle, boolean broken) {
    Jar now = residents.installation().named(bundle).jar();
    Version version = Version.parseVersion(now.version());
    var headers =
        new HashMap<>(
            Map.of(
                Constants.BUNDLE_VERSION,
                new Version(version.getMajor(), version.getMinor(), version.getMicro() + 1)
                    .toString()));
    if (broken) {
      headers.put(Constants.IMPORT_PACKAGE, "hotplate.api.game;version=\"[9,10)\"");
    }
    Path jar =
        Repack.withHeaders(now.copy(), residents.scratch().resolve(bundle + ".jar"), headers);
    return run.swapper().prepare(jar, BundleInfo.Source.SWAPPED, Optional.empty()).get();
  }
}
