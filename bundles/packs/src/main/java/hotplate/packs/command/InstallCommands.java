package hotplate.packs.command;

import static java.util.Objects.requireNonNull;

import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.Packs;
import hotplate.packs.Archives;
import hotplate.packs.FileProblems;
import hotplate.packs.Pack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands of {@code hotplate pack} that install and remove. */
public final class InstallCommands {
  private final Packs packs;
  private final Bundles bundles;
  private final IndexCommands indexes;
  private final Consumer<String> say;

  /** Takes where results go. */
  public InstallCommands(
      Packs packs, Bundles bundles, IndexCommands indexes, Consumer<String> say) {
    this.packs = packs;
    this.bundles = bundles;
    this.indexes = indexes;
    this.say = say;
  }

  List<Runnable> commands() {
    return List.of(new InstallCommand(), new LinkCommand(), new RemoveCommand());
  }

  @Command(
      name = "install",
      description =
          "Installs or updates packs, from files or from an index. A running game takes them up at once.")
  private final class InstallCommand implements Runnable {
    @Option(names = "--trust", description = IndexCommands.TRUST_HELP)
    boolean trust;

    @Option(names = "--index", paramLabel = "URL", description = IndexCommands.INDEX_HELP)
    @Nullable List<String> named;

    @Parameters(
        paramLabel = "PATH|ID",
        arity = "1..*",
        description = "A folder, zip or jar; or an id in an index, as ID or ID@VERSION.")
    List<Path> sources = new ArrayList<>();

    @Override
    public void run() {
      List<String> typed = sources.stream().map(Path::toString).toList();
      boolean areIds =
          sources.stream().noneMatch(Files::exists)
              && typed.stream()
                  .allMatch(word -> word.matches("(?i)(?!.*\\.(jar|zip)$)\\w[\\w.@-]*"));
      if (named != null || (areIds && indexes.hasIndexes())) {
        indexes.install(named, typed, trust);
        return;
      }
      Map<Boolean, List<Path>> byCode =
          sources.stream().collect(Collectors.partitioningBy(Archives::isCodeBundle));
      for (Path jar : requireNonNull(byCode.get(true))) {
        if (!trust) {
          throw FileProblems.of(
              jar,
              "this bundle has code in it, which can do whatever you can do on this computer",
              "if you trust its author, install it with --trust");
        }
        bundles.install(jar);
        bundles.list().stream()
            .filter(bundle -> bundle.source() == BundleInfo.Source.USER)
            .filter(bundle -> Archives.sameBytes(bundle.file(), jar))
            .forEach(bundle -> indexes.installer().forget(bundle.name()));
        say.accept("Installed and trusted " + jar + ".");
      }
      List<Path> data = requireNonNull(byCode.get(false));
      if (!data.isEmpty()) {
        packs.loadInstalled();
        packs.takeNotices();
        packs
            .installTogether(data)
            .forEach(
                pack ->
                    say.accept(
                        "Installed "
                            + pack.name()
                            + " "
                            + pack.version()
                            + " as \""
                            + pack.id()
                            + "\"."));
        packs.takeNotices().forEach(say);
      }
    }
  }

  @Command(
      name = "link",
      description = "Installs a pack's folder where it lies, so that each edit shows at once.")
  private final class LinkCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "The pack's folder.")
    Path source = Path.of("");

    @Override
    public void run() {
      if (Files.isRegularFile(source)) {
        throw FileProblems.of(source, "this is a file", "name the pack's folder");
      }
      packs.loadInstalled();
      Pack pack = Pack.read(source).requireValid();
      indexes.installer().link(pack);
      say.accept(
          "Linked %s. Play a level, ship or shift as %s:NAME, where NAME is its file's name without the ending."
              .formatted(pack.title(), pack.id()));
    }
  }

  @Command(name = "remove", description = "Removes a pack, or a bundle that you installed.")
  private final class RemoveCommand implements Runnable {
    @Parameters(paramLabel = "ID", description = "As pack list shows it.")
    String id = "";

    @Override
    public void run() {
      packs.loadInstalled();
      List<PackInfo> needing = packs.neededBy(id);
      boolean isPack =
          packs.list().stream().anyMatch(pack -> !pack.builtIn() && pack.id().equalsIgnoreCase(id));
      Optional<Bundles.Offer> untrusted =
          bundles.offers().stream().filter(offer -> offer.name().equals(id)).findFirst();
      if (!isPack
          && bundles.list().stream()
              .anyMatch(
                  bundle ->
                      bundle.source() == BundleInfo.Source.USER && bundle.name().equals(id))) {
        bundles.remove(id);
        indexes.installer().forget(id);
      } else if (!isPack && untrusted.isPresent()) {
        // It was dropped in the packs folder or the bundles folder, and nothing of it is loaded.
        try {
          Files.delete(untrusted.get().file());
        } catch (IOException e) {
          throw FileProblems.unwritable(untrusted.get().file(), e);
        }
      } else {
        packs.remove(id);
      }
      say.accept("Removed " + id + ".");
      needing.forEach(
          pack ->
              say.accept(
                  pack.name()
                      + " ("
                      + pack.id()
                      + ") needs it, and cannot run until it is installed again."));
    }
  }
}
