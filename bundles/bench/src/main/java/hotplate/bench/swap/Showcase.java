package hotplate.bench.swap;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.offscreen.OffscreenRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.osgi.framework.Bundle;

/**
 * A few seconds of a game with swaps in them, which the demo and the benchmark play. A game's
 * bundle describes its own in {@code showcase.json}.
 *
 * @param fluid the solver to use, or empty
 * @param script the players' input
 */
record Showcase(
    Launch launch, String fluid, double seconds, List<String> script, List<Swap> swaps) {
  /** A sync of the air, so that readings cross each change of solver. */
  private static final double MOMENT_SECONDS = 0.1;

  /**
   * One swap.
   *
   * @param broken whether the jar is to need a package that does not exist
   * @param moment what is going on just then, such as {@code in mid-flip}
   */
  record Swap(double seconds, String bundle, boolean broken, String moment) {}

  /** Each game's showcase, by the name of its bundle. */
  static Map<String, Showcase> all(Offscreen offscreen) {
    var codec = new StateCodec();
    var found = new LinkedHashMap<String, Showcase>();
    for (Bundle game : offscreen.gameBundles()) {
      URL entry = game.getEntry("showcase.json");
      if (entry != null) {
        try (InputStream in = entry.openStream()) {
          found.put(game.getSymbolicName(), codec.read(in.readAllBytes(), Showcase.class));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return found;
  }

  /**
   * The same, but with its own solver only for a moment round each swap, and otherwise the default.
   * On a software driver the Vulkan solver is far slower than real time.
   */
  Showcase withSolverOnlyAtSwaps() {
    if (fluid.isEmpty()) {
      return this;
    }
    var lines = new ArrayList<>(script);
    for (Swap swap : swaps) {
      lines.add(
          String.format(
              Locale.ROOT, "%.2f fluid %s", Math.max(0, swap.seconds() - MOMENT_SECONDS), fluid));
      lines.add(String.format(Locale.ROOT, "%.2f fluid cpu", swap.seconds() + MOMENT_SECONDS));
    }
    return new Showcase(launch, "", seconds, lines, swaps);
  }

  /** Opens the game offscreen, with the script's input to come. */
  OffscreenRun start(Offscreen offscreen, int widthPixels, int heightPixels, boolean pictures) {
    return offscreen.start(launch, fluid, script, widthPixels, heightPixels, pictures);
  }

  /** Plays on to a time. */
  static void playTo(OffscreenRun run, double seconds) {
    run.playTo(Math.round(seconds * Game.TICKS_PER_SECOND));
  }

  /** Swaps a running bundle for a copy with the next version number. */
  static OffscreenRun.Swap swapNext(
      Offscreen offscreen, OffscreenRun run, String bundle, boolean broken) {
    return run.swap(nextJar(offscreen, bundle, broken));
  }

  /** Writes such a copy. */
  static Path nextJar(Offscreen offscreen, String bundle, boolean broken) {
    Path next = offscreen.scratch().resolve(bundle + ".jar");
    Repack.asNextVersion(offscreen.jarOf(bundle), next, broken);
    return next;
  }
}
