package hotplate.host.cli;

import static java.util.Objects.requireNonNull;

import hotplate.api.command.Subcommand;
import hotplate.api.game.GameInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.host.bundle.Failures;
import hotplate.host.drive.Product;
import hotplate.host.drive.RunningHost;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Turns arguments into a command, runs it, and turns its end into an exit status. */
public final class CommandLineFront {
  private static final String EXPORT_TRIAL = "export-trial";

  private final BundleContext context;
  private final RunningHost host;
  private final Gpu gpu;
  private final RunLauncher launcher;

  public CommandLineFront(BundleContext context, RunningHost host) {
    this.context = context;
    this.host = host;
    gpu = host.services().registry().resident(Gpu.class);
    launcher = new RunLauncher(host);
  }

  /** Returns 0 when done, 1 after bad input or a failure, and 2 for wrong usage. */
  public int execute(String[] args) {
    int status;
    // NVIDIA's driver aborts a process that exits with its device still open.
    try (gpu) {
      status = args.length == 0 ? menu() : command(args);
    } catch (ProblemException problem) {
      System.err.println(problem.getMessage());
      status = 1;
    }
    host.ended();
    int messages = gpu.validationMessageCount();
    if (messages > 0) {
      System.err.println(
          "Vulkan's validation gave " + messages + (messages == 1 ? " message." : " messages."));
      return 1;
    }
    return status;
  }

  /** The way that players come in, which does without the time that picocli takes to start. */
  private int menu() {
    gpu.prepare();
    if (Product.game().isEmpty()
        && !host.services().registry().resident(Display.class).available()) {
      System.err.println("There is no display, so here is the demo.");
      return command(new String[] {"demo"});
    }
    host.guardStart();
    host.startAll();
    if (host.safeMode() && Product.game().isPresent()) {
      host.notice(
          Text.mark("The last start did not finish, so your packs are left out this time."));
    }
    return launcher.play(new OutputOptions(), RunLauncher.Source.MENU);
  }

  private int command(String[] args) {
    if (!Set.of("play", "replay", "dev", "host", "join").contains(args[0])) {
      host.startCommands();
    }
    // A jar of the user's that stops Hotplate from starting must not stop its own removal.
    if (args.length > 1 && args[0].equals("bundles") && args[1].equals("reset")) {
      host.startBuiltIn();
    } else {
      host.startAll();
    }
    Map<String, Supplier<Object>> commands = commands();
    CommandSpec root = Product.game().map(id -> exportedRoot(id, commands)).orElseGet(this::root);
    // Only what is typed is built, so that no other bundle is activated; help needs them all.
    boolean known = commands.keySet().stream().anyMatch(path -> firstWord(path).equals(args[0]));
    commands.forEach(
        (path, command) -> {
          if (!known || firstWord(path).equals(args[0])) {
            add(root, List.of(path.split(" ", -1)), command.get());
          }
        });
    int status =
        new CommandLine(root)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setSubcommandsCaseInsensitive(true)
            .setExecutionStrategy(CommandLineFront::runLast)
            .setParameterExceptionHandler(
                (wrong, typed) -> {
                  CommandLine line = wrong.getCommandLine();
                  line.getErr().println(wrong.getMessage());
                  CommandLine.UnmatchedArgumentException.printSuggestions(wrong, line.getErr());
                  line.getErr()
                      .println("See '" + line.getCommandSpec().qualifiedName() + " --help'.");
                  return 2;
                })
            .setExecutionExceptionHandler(this::fail)
            .execute(args);
    return status != 0
        ? status
        : host.requested()
            .map(launch -> launcher.play(new OutputOptions(), RunLauncher.Source.of(launch)))
            .orElse(0);
  }

  private CommandSpec root() {
    return group(
            "hotplate",
            "Plays qubi and Code Bread, and swaps any part of them while they run.",
            "With no command, it opens the menu.")
        .version("Hotplate " + context.getBundle().getVersion())
        .mixinStandardHelpOptions(true);
  }

  /** An exported game plays with no command, and keeps only the commands that a player needs. */
  private CommandSpec exportedRoot(String id, Map<String, Supplier<Object>> commands) {
    GameInfo game = host.services().games().require(id).info();
    commands.keySet().removeAll(Set.of("play", "dev", "view", EXPORT_TRIAL));
    commands.put(
        "host",
        () -> {
          CommandSpec hosting =
              PlayCommand.of(host, game, PlayCommand.Hosting.ALWAYS, launcher::play);
          hosting.name("host").usageMessage().description("Starts a game that others can join.");
          return hosting;
        });
    return PlayCommand.of(host, game, PlayCommand.Hosting.NEVER, launcher::play)
        .version(game.title().replace("%", "%%") + " " + System.getProperty("hotplate.version"))
        .mixinStandardHelpOptions(true);
  }

  private int fail(Exception failure, CommandLine line, CommandLine.ParseResult parsed) {
    if (failure instanceof ProblemException) {
      line.getErr().println(failure.getMessage());
    } else {
      LoggerFactory.getLogger(CommandLineFront.class)
          .error(
              "{} has crashed ({}); the details are in {}.",
              Product.title(),
              Failures.describe(failure),
              host.services().log(),
              failure);
    }
    return 1;
  }

  private static int runLast(CommandLine.ParseResult parsed) {
    List<CommandLine> chain = parsed.asCommandLineList();
    CommandLine last = chain.get(chain.size() - 1);
    Integer helped = CommandLine.executeHelpRequest(parsed);
    if (helped != null) {
      return helped;
    }
    if (last.getCommandSpec().userObject() == null) {
      throw new CommandLine.ParameterException(
          last, "Choose one of: " + String.join(", ", last.getSubcommands().keySet()) + ".");
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  private Map<String, Supplier<Object>> commands() {
    var commands = new TreeMap<String, Supplier<Object>>();
    try {
      // In rising order, so that the highest ranking has a path that several offer.
      for (ServiceReference<Subcommand> reference :
          new TreeSet<>(
              context.getServiceReferences(Subcommand.class, "(" + Subcommand.PATH + "=*)"))) {
        commands.put(
            String.valueOf(reference.getProperty(Subcommand.PATH)),
            () -> context.getService(reference).create());
      }
    } catch (InvalidSyntaxException e) {
      throw new AssertionError("the filter is a constant", e);
    }
    commands.put(
        "play",
        () ->
            PlayCommand.addGames(
                group("play", "Starts a game directly."),
                host,
                PlayCommand.Hosting.NEVER,
                launcher::play));
    commands.put(
        "host",
        () ->
            PlayCommand.addGames(
                group("host", "Starts a game that others can join."),
                host,
                PlayCommand.Hosting.ALWAYS,
                launcher::play));
    commands.put("join", () -> new JoinCommand(launcher));
    commands.put("dev", () -> new DevCommand(host, launcher).spec());
    commands.put("replay", () -> new ReplayCommand(host, launcher));
    commands.put("view", () -> new ViewCommand(launcher::play));
    commands.put("bundles", () -> new BundlesCommand(host));
    commands.put(EXPORT_TRIAL, () -> new ExportTrial(host, launcher));
    return commands;
  }

  private static void add(CommandSpec parent, List<String> words, Object command) {
    String word = words.get(0);
    if (words.size() == 1) {
      parent.addSubcommand(word, withHelp(new CommandLine(command)));
      return;
    }
    if (!parent.subcommands().containsKey(word)) {
      parent.addSubcommand(
          word,
          withHelp(
              new CommandLine(
                  group(
                      word,
                      word.equals("bench")
                          ? "Runs a benchmark."
                          : "Runs a command of " + word + "."))));
    }
    add(
        requireNonNull(parent.subcommands().get(word)).getCommandSpec(),
        words.subList(1, words.size()),
        command);
  }

  private static CommandLine withHelp(CommandLine line) {
    if (line.getCommandSpec().findOption("--help") == null) {
      line.getCommandSpec()
          .addOption(
              CommandLine.Model.OptionSpec.builder("-h", "--help")
                  .usageHelp(true)
                  .description("Shows this help.")
                  .build());
    }
    line.getSubcommands().values().forEach(CommandLineFront::withHelp);
    return line;
  }

  private static CommandSpec group(String name, String... description) {
    CommandSpec spec = CommandSpec.create().name(name);
    spec.usageMessage().description(description);
    return spec;
  }

  private static String firstWord(String path) {
    return path.split(" ", 2)[0];
  }
}
