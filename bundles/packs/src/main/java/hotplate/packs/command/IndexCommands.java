package hotplate.packs.command;

import hotplate.api.command.ShellWords;
import hotplate.api.index.PackIndexes;
import hotplate.api.pack.Packs;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.packs.Installer;
import hotplate.packs.index.Fetcher;
import hotplate.packs.index.Index;
import hotplate.packs.index.IndexClient;
import hotplate.packs.index.IndexWriter;
import hotplate.packs.index.KeptIndexes;
import hotplate.packs.index.Listed;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands of {@code hotplate pack} that write an index or read one. */
public final class IndexCommands {
  static final String INDEX_HELP =
      "An index's web address or folder; by default those in your settings. It may be repeated.";
  static final String TRUST_HELP =
      "Agrees to run the code in these exact files. There is no sandbox.";

  private final Packs packs;
  private final IndexClient client;
  private final KeptIndexes kept;
  private final Consumer<String> say;
  private final Consumer<String> progress;

  /** Takes where results go, and where progress does. */
  public IndexCommands(
      Packs packs,
      IndexClient client,
      KeptIndexes kept,
      Consumer<String> say,
      Consumer<String> progress) {
    this.packs = packs;
    this.client = client;
    this.kept = kept;
    this.say = say;
    this.progress = progress;
  }

  List<Runnable> commands() {
    return List.of(new IndexCommand(), new SearchCommand(), new UpdateCommand(), new UndoCommand());
  }

  @Command(
      name = "index",
      description =
          "Writes DIR/index.json for the packs and bundles in a folder, to be put on any web host.")
  private final class IndexCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "Holds packs' folders, zips or jars.")
    Path folder = Path.of("");

    @Override
    public void run() {
      Index index = IndexWriter.write(folder);
      say.accept(
          "Wrote "
              + folder.resolve(Index.FILE)
              + ", with "
              + index.entries().stream()
                  .map(
                      entry ->
                          entry.id()
                              + " "
                              + entry.versions().stream()
                                  .map(Index.Release::version)
                                  .collect(Collectors.joining(" and ")))
                  .collect(Collectors.joining(", "))
              + ".");
    }
  }

  @Command(name = "search", description = "Lists what an index offers.")
  private final class SearchCommand implements Runnable {
    @Option(names = "--index", paramLabel = "URL", description = INDEX_HELP)
    @Nullable List<String> named;

    @Option(names = "--json", description = "Prints one JSON array.")
    boolean json;

    @Parameters(
        paramLabel = "WORD",
        arity = "0..*",
        description = "What must be in an id, a name, a summary or an author.")
    @Nullable List<String> words;

    @Override
    public void run() {
      packs.loadInstalled();
      List<Listed> found =
          client.search(
              fetch(named, List.of()), words == null ? "" : String.join(" ", words), picture -> "");
      if (json) {
        say.accept(PackCommand.json(found));
        return;
      }
      int width = found.stream().mapToInt(each -> each.id().length()).max().orElse(1);
      for (Listed each : found) {
        String standing =
            (each.hasCode() ? "  (has code)" : "")
                + (each.isUpdate()
                    ? "  (an update of your " + each.installedVersion() + ")"
                    : each.installedVersion().isEmpty() ? "" : "  (installed)");
        say.accept(
            ("%-" + width + "s  %-8s  %s%s%s")
                .formatted(
                    each.id(),
                    each.version(),
                    each.name(),
                    each.summary().isEmpty() ? "" : ": " + each.summary(),
                    standing));
      }
      if (found.isEmpty()) {
        progress.accept("Nothing was found.");
      }
    }
  }

  @Command(
      name = "update",
      description = "Updates what came from an index, with all that it requires.")
  private final class UpdateCommand implements Runnable {
    @Option(
        names = "--index",
        paramLabel = "URL",
        description =
            "An index's web address or folder; by default those that the packs came from.")
    @Nullable List<String> named;

    @Option(names = "--trust", description = TRUST_HELP)
    boolean trust;

    @Parameters(paramLabel = "ID", arity = "0..*", description = "All by default.")
    @Nullable List<String> typed;

    @Override
    public void run() {
      packs.loadInstalled();
      Map<String, String> origins = client.origins();
      List<String> ids =
          typed == null
              ? List.of()
              : typed.stream().map(id -> id.toLowerCase(Locale.ROOT)).toList();
      for (String id : ids) {
        if (!origins.containsKey(id)) {
          throw new ProblemException(
              "\"" + id + "\" was not installed from an index",
              "install it from one with: hotplate pack install "
                  + ShellWords.quote(id)
                  + " --index URL");
        }
      }
      if (origins.isEmpty() && named == null) {
        say.accept("Nothing was installed from an index.");
        return;
      }
      Map<URI, Index> indexes =
          fetch(
              named,
              origins.entrySet().stream()
                  .filter(each -> ids.isEmpty() || ids.contains(each.getKey()))
                  .map(Map.Entry::getValue)
                  .toList());
      List<String> wanted =
          ids.isEmpty()
              ? client.search(indexes, "", picture -> "").stream()
                  .filter(Listed::isUpdate)
                  .map(Listed::id)
                  .toList()
              : ids;
      boolean any = install(indexes, wanted, trust);
      List<String> heldBack = client.heldBack(indexes, wanted);
      heldBack.forEach(say);
      if (!any && heldBack.isEmpty()) {
        say.accept("Everything is up to date.");
      }
    }
  }

  @Command(
      name = "undo",
      description = "Puts back what was there before the last install or update.")
  private final class UndoCommand implements Runnable {
    @Override
    public void run() {
      packs.loadInstalled();
      say.accept("Undid the install of " + client.installer().undo() + ".");
    }
  }

  boolean hasIndexes() {
    return !kept.list().isEmpty();
  }

  Installer installer() {
    return client.installer();
  }

  void install(@Nullable List<String> named, List<String> ids, boolean trust) {
    packs.loadInstalled();
    Map<URI, Index> indexes = fetch(named, List.of());
    if (!install(indexes, ids, trust)) {
      say.accept(
          String.join(" and ", ids) + (ids.size() == 1 ? " is" : " are") + " installed already.");
    }
    client.heldBack(indexes, ids).forEach(say);
  }

  /** Returns whether there was anything to install. */
  private boolean install(Map<URI, Index> indexes, List<String> ids, boolean trust) {
    IndexClient.Plan plan = client.plan(indexes, ids);
    if (plan.files().isEmpty()) {
      return false;
    }
    List<String> code =
        plan.files().stream()
            .filter(PackIndexes.Download::hasCode)
            .map(file -> file.id() + " " + file.version() + " (SHA-256 " + file.sha256() + ")")
            .toList();
    if (!code.isEmpty() && !trust) {
      throw new ProblemException(
          "there is code in "
              + String.join(" and ", code)
              + ", which can do whatever you can do on this computer",
          "if you trust its author, add --trust");
    }
    var told = new AtomicInteger(-1);
    try (IndexClient.Fetched fetched =
        client.download(
            plan,
            (file, share) -> {
              // A line for each file, and for each tenth of a large install.
              int step =
                  100 * plan.files().indexOf(file)
                      + (file.sizeBytes() > 4 << 20 ? (int) (share * 10) : 0);
              if (told.getAndSet(step) != step) {
                progress.accept(
                    String.format(
                        Locale.ROOT,
                        "Fetching %s %s (%,d KB): %.0f%% of all done.",
                        file.id(),
                        file.version(),
                        (file.sizeBytes() + 999) / 1000,
                        100 * share));
              }
              return true;
            })) {
      List<String> notes = fetched.install().finishNow();
      for (PackIndexes.Download file : plan.files()) {
        say.accept(
            "Installed "
                + file.name()
                + " "
                + file.version()
                + " as \""
                + file.id()
                + "\""
                + (file.replaces().isEmpty() ? "" : ", in place of " + file.replaces())
                + (file.hasCode() ? ", and trusted SHA-256 " + file.sha256() : "")
                + ".");
      }
      notes.forEach(say);
    }
    return true;
  }

  /** The named indexes; or if there are none, these and those in the settings. */
  private Map<URI, Index> fetch(@Nullable List<String> named, List<String> further) {
    List<String> addresses =
        named != null ? named : Stream.concat(kept.list().stream(), further.stream()).toList();
    if (addresses.isEmpty()) {
      throw new ProblemException("no index is named", "give --index URL, or add one in the menu");
    }
    var indexes = new LinkedHashMap<URI, Index>();
    var failures = new ArrayList<Problem>();
    for (URI address : addresses.stream().map(Fetcher::locate).distinct().toList()) {
      try {
        indexes.put(address, client.fetch(address, Fetcher.Watcher.NONE));
      } catch (ProblemException e) {
        failures.addAll(e.problems());
      }
    }
    // One of the kept indexes that is away must not stop the use of the others.
    if (indexes.isEmpty() || (named != null && !failures.isEmpty())) {
      throw new ProblemException(failures);
    }
    failures.forEach(failure -> progress.accept(failure.sentence()));
    return indexes;
  }
}
