package hotplate.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleException;

/** The entry point of {@code hotplate}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Optional<ExportedGame> game;
    try {
      Path install = install();
      game = ExportedGame.in(install);
      if (game.isPresent()) {
        game.get().announce(install);
      }
    } catch (IOException | URISyntaxException | IllegalArgumentException e) {
      System.err.println("This program's files are damaged (" + e + "); unpack it again.");
      System.exit(1);
      return;
    }
    System.exit(run(args, Home.find(game.isPresent() ? game.get().id() : "Hotplate")));
  }

  /** Runs a command in a new framework, and returns its exit status. */
  static int run(String[] args, Home home) {
    Log log = Log.start(home.data().resolve("logs"));
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> log.crash(failure));
    try (var scratch = ScratchFolder.createIn(Path.of(System.getProperty("java.io.tmpdir")))) {
      Path install = install();
      Natives.locate(install, scratch.path());
      var preload = Preload.start(List.of(args));
      try (var platform = Platform.start(install, home, scratch.path(), log.file())) {
        preload.join();
        return platform.host().applyAsInt(args);
      }
    } catch (IOException
        | BundleException
        | URISyntaxException
        | RuntimeException
        | Error failure) {
      log.crash(failure);
      return 1;
    }
  }

  /** The folder that holds lib/, framework/ and bundles/; this class is in a jar in lib/. */
  private static Path install() throws IOException, URISyntaxException {
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return jar.toRealPath().resolve("../..").normalize();
  }
}
