package hotplate.packs.command;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.command.ShellWords;
import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.Packs;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Settings;
import hotplate.api.words.MessageFinder;
import hotplate.api.words.po.LanguageTag;
import hotplate.packs.Archives;
import hotplate.packs.FileProblems;
import hotplate.packs.Pack;
import hotplate.packs.PackCheck;
import hotplate.packs.PackJar;
import hotplate.packs.index.IndexClient;
import hotplate.packs.index.KeptIndexes;
import hotplate.packs.words.Extraction;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotplate pack}: a method for each of its commands. */
@Command(
    name = "pack",
    description = "Makes, checks and installs packs of content, and bundles with code.",
    synopsisSubcommandLabel = "COMMAND")
public final class PackCommand {
  private final Packs packs;
  private final PackCheck check;
  private final Bundles bundles;
  private final Supplier<List<ContentChecker>> checkers;
  private final Supplier<List<MessageFinder>> finders;
  private final Path sdk;

  @Spec @Nullable CommandSpec spec;

  /** Takes, as {@code sdk}, the folder of jars that a new game is built against. */
  public PackCommand(
      Packs packs,
      PackCheck check,
      Bundles bundles,
      Supplier<List<ContentChecker>> checkers,
      Supplier<List<MessageFinder>> finders,
      Path sdk) {
    this.finders = finders;
    this.packs = packs;
    this.check = check;
    this.bundles = bundles;
    this.checkers = checkers;
    this.sdk = sdk;
  }

  /** The whole of {@code hotplate pack}: these commands, and those that install. */
  public CommandSpec withInstalling(IndexClient client, Settings settings) {
    var indexes =
        new IndexCommands(
            packs,
            client,
            new KeptIndexes(settings),
            this::say,
            line -> requireNonNull(spec).commandLine().getErr().println(line));
    CommandSpec whole = CommandSpec.forAnnotatedObject(this);
    Stream.concat(
            new InstallCommands(packs, bundles, indexes, this::say).commands().stream(),
            indexes.commands().stream())
        .map(CommandSpec::forAnnotatedObject)
        .forEach(command -> whole.addSubcommand(command.name(), command));
    return whole;
  }

  @Command(name = "new", description = "Writes a small pack that works, named after its folder.")
  void create(
      @Option(names = "--game", description = "Writes a Maven project for a game instead.")
          boolean game,
      @Parameters(paramLabel = "DIR", description = "A new or empty folder.") Path folder) {
    Set<String> taken =
        packs.list().stream()
            .filter(PackInfo::builtIn)
            .map(PackInfo::id)
            .collect(Collectors.toSet());
    var project = new NewProject(folder, taken);
    if (game) {
      project.writeGame(sdk);
      say(
          "Wrote the game \""
              + project.id()
              + "\" to "
              + folder
              + ". Play and edit it with: hotplate dev "
              + ShellWords.quote(folder));
    } else {
      project.writePack(checkers.get());
      say(
          "Wrote the pack \""
              + project.id()
              + "\" to "
              + folder
              + ". Edit it, then: hotplate pack check "
              + ShellWords.quote(folder));
    }
  }

  @Command(name = "check", description = "Reports every problem of a pack, with file and line.")
  void check(@Parameters(paramLabel = "PATH", description = "A folder, zip or jar.") Path source) {
    if (Archives.isCodeBundle(source)) {
      throw FileProblems.of(
          source,
          "this is a bundle with code, not a pack",
          "check the folder src/main/resources/pack of its project");
    }
    refusePartOfPack(source);
    packs.loadInstalled();
    Pack pack = Pack.read(source);
    List<Problem> problems = check.run(pack, checkers.get());
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
    check.notes(pack, checkers.get()).forEach(note -> say("Note: " + note.sentence()));
    say(
        pack.title()
            + ": no problems in "
            + pack.size()
            + (pack.size() == 1 ? " file." : " files."));
  }

  private static void refusePartOfPack(Path source) {
    if (source.toString().matches("(?i).*\\.(level|toml|po)") && Files.isRegularFile(source)) {
      throw FileProblems.of(
          source, "this is one file, not a pack", "name the folder that holds pack.toml");
    }
  }

  @Command(
      name = "words",
      description =
          "Extracts the messages of a game or a pack, and brings its translations up to date.")
  void words(
      @Parameters(paramLabel = "DIR", description = "A game's project, or a pack's folder.")
          Path source,
      @Option(
              names = "--language",
              paramLabel = "TAG",
              description = "Starts a translation, such as de or pt-BR.")
          @Nullable List<String> tags,
      @Option(
              names = "--with",
              paramLabel = "ID",
              description = "Adds the messages of an installed pack, to translate those too.")
          @Nullable List<String> others,
      @Option(
              names = "--check",
              description = "Writes nothing, and fails if a translation lacks a message.")
          boolean onlyCheck) {
    List<Locale> languages =
        Objects.requireNonNullElse(tags, List.<String>of()).stream()
            .map(
                tag ->
                    LanguageTag.parse(tag)
                        .orElseThrow(
                            () ->
                                new ProblemException(
                                    "\"" + tag + "\" is no language tag",
                                    "write one like de or pt-BR")))
            .toList();
    packs.loadInstalled();
    var extraction = new Extraction(source);
    Content content = check.with(extraction.pack());
    extraction.addData(content, finders.get());
    Objects.requireNonNullElse(others, List.<String>of())
        .forEach(other -> extraction.addTemplateOf(content, other));
    List<Problem> problems = new ArrayList<>(extraction.notes());
    if (!onlyCheck) {
      extraction.write(languages).forEach(this::say);
      problems.forEach(
          note -> requireNonNull(spec).commandLine().getErr().println(note.sentence()));
      return;
    }
    problems.addAll(extraction.missing());
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
    say(extraction.pack().title() + ": every translation is whole.");
  }

  @Command(
      name = "build",
      description = "Makes a pack into an OSGi bundle. The same files give the same bytes.")
  void build(
      @Parameters(paramLabel = "DIR", description = "The pack's folder.") Path source,
      @Option(
              names = "--out",
              paramLabel = "FILE",
              description = "The jar to write; ID.jar by default.")
          @Nullable Path out) {
    Pack pack = Pack.read(source).requireValid();
    Path jar = out == null ? Path.of(pack.id() + ".jar") : out;
    PackJar.write(pack, jar);
    say("Built " + pack.title() + " as " + jar + ".");
  }

  @Command(name = "enable", description = "Switches a pack on again.")
  void enable(@Parameters(paramLabel = "ID", description = "As pack list shows it.") String id) {
    packs.loadInstalled();
    packs.setEnabled(id, true);
    say("Switched " + id + " on.");
  }

  @Command(name = "disable", description = "Switches a pack off, and keeps it.")
  void disable(@Parameters(paramLabel = "ID", description = "As pack list shows it.") String id) {
    packs.loadInstalled();
    List<PackInfo> needing = packs.neededBy(id);
    packs.setEnabled(id, false);
    say("Switched " + id + " off.");
    needing.forEach(
        pack ->
            say(
                pack.name()
                    + " ("
                    + pack.id()
                    + ") needs it, and cannot run until it is on again."));
  }

  /** One line of {@code pack list}; its fields are the keys of the JSON. */
  record Row(
      String id,
      String name,
      String version,
      String kind,
      String state,
      String file,
      String trouble) {}

  @Command(
      name = "list",
      description =
          "Lists the packs and the bundles that you installed, and says why one cannot run.")
  void list(@Option(names = "--json", description = "Prints one JSON array.") boolean json) {
    packs.loadInstalled();
    List<Row> rows = new ArrayList<>();
    for (PackInfo pack : packs.list()) {
      rows.add(
          new Row(
              pack.id(),
              pack.name(),
              pack.version(),
              pack.builtIn() ? "built-in" : "pack",
              pack.state().name().toLowerCase(Locale.ROOT),
              pack.file(),
              pack.trouble()));
    }
    usersBundles()
        .forEach(
            bundle ->
                rows.add(
                    new Row(
                        bundle.name(),
                        bundle.name(),
                        bundle.version(),
                        "bundle",
                        bundle.trouble().isEmpty() ? "on" : "broken",
                        bundle.file().toString(),
                        bundle.trouble())));
    for (Bundles.Offer offer : bundles.offers()) {
      rows.add(
          new Row(
              offer.name(),
              offer.name(),
              offer.version(),
              "bundle",
              "waiting",
              offer.file().toString(),
              "It has code in it; to run it: hotplate pack install --trust "
                  + ShellWords.quote(offer.file())));
    }
    if (json) {
      say(json(rows));
      return;
    }
    int width = rows.stream().mapToInt(row -> row.id().length()).max().orElse(1);
    for (Row row : rows) {
      say(
          ("%-" + width + "s  %-8s %-8s  %-7s  %s")
              .formatted(
                  row.id(),
                  row.version(),
                  row.kind(),
                  row.state(),
                  row.name().equals(row.id()) ? "" : row.name())
              .stripTrailing());
      row.trouble().lines().forEach(line -> say("    " + line));
    }
  }

  /** In ASCII, so that no terminal's encoding can spoil it. */
  static String json(List<?> rows) {
    try {
      return new ObjectMapper()
          .writer()
          .with(JsonWriteFeature.ESCAPE_NON_ASCII)
          .writeValueAsString(rows);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Stream<BundleInfo> usersBundles() {
    return bundles.list().stream().filter(bundle -> bundle.source() == BundleInfo.Source.USER);
  }

  private void say(String line) {
    requireNonNull(spec).commandLine().getOut().println(line);
  }
}
