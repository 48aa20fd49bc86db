package hotplate.console;

import hotplate.api.command.Subcommand;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds {@code hotplate export}, whose work is done in the toolchain. */
@Component(property = Subcommand.PATH + "=export")
public final class ExportCommand implements Subcommand {
  enum Target {
    LINUX,
    WINDOWS,
    MACOS
  }

  private final BundleContext context;

  @Activate
  public ExportCommand(BundleContext context) {
    this.context = context;
  }

  @Override
  public Object create() {
    return new Export();
  }

  @Command(
      description = "Writes a game's own archives, for Linux, Windows and macOS.",
      sortOptions = false)
  final class Export implements Callable<Integer> {
    @Parameters(paramLabel = "DIR|JAR", description = "A game's project, or the jar built from it.")
    Path game = Path.of("");

    @Option(
        names = "--out",
        paramLabel = "FOLDER",
        required = true,
        description = "Where the archives go.")
    Path out = Path.of("");

    @Option(
        names = "--only",
        paramLabel = "linux|windows|macos",
        split = ",",
        description = "Writes these archives alone.")
    List<Target> only = new ArrayList<>();

    @Option(
        names = "--icon",
        paramLabel = "FILE",
        description = "A PNG, in place of the game's src/main/resources/icon.png.")
    @Nullable Path icon;

    @Option(
        names = "--windows-jdk",
        paramLabel = "FOLDER",
        description = "An unpacked JDK for Windows, from which that archive gets its own Java.")
    @Nullable Path windowsJdk;

    @Override
    public Integer call() throws IOException {
      List<String> systems =
          targets().stream().map(target -> target.name().toLowerCase(Locale.ROOT)).toList();
      Map<String, Path> paths = new HashMap<>(Map.of("jar", game, "out", out));
      if (icon != null) {
        paths.put("icon", icon);
      }
      if (windowsJdk != null) {
        paths.put("windows-jdk", windowsJdk);
      }
      try (Toolchain tools = Toolchain.open(context, Map.of())) {
        if (Files.isDirectory(game)) {
          paths.put("project", game);
          paths.put("jar", tools.build(game.toAbsolutePath().normalize()).jarOrThrow());
        }
        String errors = tools.export(paths, systems);
        if (!errors.isEmpty()) {
          System.err.println(errors);
        }
        return errors.isEmpty() ? 0 : 1;
      }
    }

    private Set<Target> targets() {
      Set<Target> targets = only.isEmpty() ? EnumSet.allOf(Target.class) : EnumSet.copyOf(only);
      if (!"Linux".equals(System.getProperty("os.name")) && targets.remove(Target.LINUX)) {
        String cause = "the Linux archive takes its Java from the machine that makes it";
        if (!only.isEmpty()) {
          throw new ProblemException(cause, "export it on Linux, or in WSL or a container");
        }
        System.err.println("There will be no Linux archive, as " + cause + ".");
      }
      return targets;
    }
  }
}
