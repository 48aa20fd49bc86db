package hotplate.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleException;

/** The entry point of {@code hotplate}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Home home;
    try {
      Path install = install();
      Optional<ExportedGame> game = ExportedGame.in(install);
      System.setProperty("hotplate.icon", install.resolve("icon.png").toString());
      game.ifPresent(ExportedGame::announce);
      home = findHome(install, game);
    } catch (InvalidPathException e) {
      System.err.println(
          "Java cannot name the folder "
              + e.getInput()
              + " in this locale; set LC_ALL to a UTF-8 one, or HOTPLATE_HOME to another folder.");
      System.exit(1);
      return;
    } catch (IOException | URISyntaxException | IllegalArgumentException e) {
      System.err.println("This program's files are damaged (" + e + "); unpack it again.");
      System.exit(1);
      return;
    }
    String typed =
        SystemKind.current() == SystemKind.WINDOWS
            ? System.getenv().getOrDefault("HOTPLATE_ARGUMENTS", "")
            : "";
    System.exit(run(WindowsArguments.restore(args, typed), home));
  }

  private static Home findHome(Path install, Optional<ExportedGame> game) {
    SystemKind system = SystemKind.current();
    Home home =
        Home.find(
            game.isPresent() ? game.get().id() : "Hotplate",
            system,
            System.getenv(),
            Path.of(System.getProperty("user.home")));
    if (system == SystemKind.WINDOWS && game.isEmpty() && Home.chosen(System.getenv()).isEmpty()) {
      MisplacedHome.copyInto(
          home, List.of(Path.of("").toAbsolutePath(), install.resolve("bin"), install));
    }
    return home;
  }

  /** Runs a command in a new framework, and returns its exit status. */
  static int run(String[] args, Home home) {
    Log log = Log.start(home.data().resolve("logs"));
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> log.crash(failure));
    try (var scratch = ScratchFolder.create()) {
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
