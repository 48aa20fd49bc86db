package hotplate.packs.index;

import hotplate.api.index.PackIndexes;
import hotplate.api.problem.ProblemException;
import hotplate.packs.FileProblems;
import hotplate.packs.Installer;
import hotplate.packs.Pack;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.osgi.framework.Version;
import org.osgi.service.resolver.Resolver;

/**
 * Searches and installs from the indexes that it has fetched. What uses the network blocks, and is
 * for any thread; the rest is for the frame thread.
 */
public final class IndexClient {
  private final Installer installer;
  private final Fetcher fetcher;
  private final Supplier<Resolver> resolver;
  private final Supplier<Map<String, Map<String, List<Version>>>> exports;
  private final Path downloads;

  /** The files to fetch for an install. */
  public static final class Plan {
    private final List<Choice.Source> sources;
    private final List<PackIndexes.Download> files;

    private Plan(List<Choice.Source> sources, Machine machine) {
      this.sources = sources;
      files =
          sources.stream()
              .map(
                  source ->
                      new PackIndexes.Download(
                          source.entry().id(),
                          source.entry().name(),
                          source.release().version(),
                          installedVersion(machine, source.entry().id()),
                          source.release().size(),
                          source.release().sha256(),
                          source.entry().hasCode()))
              .toList();
    }

    public List<PackIndexes.Download> files() {
      return files;
    }

    /** Such as "Winter 1.2.0 and Snow 2.0.0". */
    public String summary() {
      List<String> titles = files.stream().map(file -> file.name() + " " + file.version()).toList();
      return String.join(", ", titles)
          .replaceFirst(", (?=" + Pattern.quote(titles.get(titles.size() - 1)) + "$)", " and ");
    }
  }

  /** Is told how far an install has come, and answers whether to go on. */
  public interface Watcher {
    boolean wantsMore(PackIndexes.Download file, float shareOfAll);
  }

  /**
   * @param exports gives the versions of the Java packages that each running bundle offers
   * @param cache a folder for downloads
   */
  public IndexClient(
      Installer installer,
      Fetcher fetcher,
      Supplier<Resolver> resolver,
      Supplier<Map<String, Map<String, List<Version>>>> exports,
      Path cache) {
    this.installer = installer;
    this.fetcher = fetcher;
    this.resolver = resolver;
    this.exports = exports;
    downloads = cache.resolve("downloads");
  }

  public Installer installer() {
    return installer;
  }

  public Index fetch(URI address, Fetcher.Watcher watcher) {
    return fetcher.index(address, watcher);
  }

  /** The indexes that the installed ids came from. */
  public Map<String, String> origins() {
    return machine().origins();
  }

  private Machine machine() {
    return Machine.of(installer, exports.get());
  }

  private static String installedVersion(Machine machine, String id) {
    return Optional.ofNullable(machine.users().get(id))
        .map(own -> own.version().toString())
        .orElse("");
  }

  /** What can be installed with all these words in it, by name. An id is listed once. */
  public List<Listed> search(
      Map<URI, Index> indexes, String words, Function<Index.Blob, String> pictures) {
    Machine machine = machine();
    var found = new LinkedHashMap<String, Listed>();
    indexes.forEach(
        (address, index) -> {
          for (Index.Entry entry : index.entries()) {
            Described own = machine.users().get(entry.id());
            Index.Release newest = entry.versions().get(0);
            if (machine.takes(entry.id(), address)) {
              boolean update =
                  own != null
                      && machine.origins().containsKey(entry.id())
                      && newest.parsed().compareTo(own.version()) > 0;
              found.putIfAbsent(
                  entry.id(),
                  new Listed(
                      entry.id(),
                      entry.name(),
                      newest.version(),
                      entry.summary(),
                      entry.author(),
                      entry.license(),
                      address.toString(),
                      newest.size(),
                      entry.hasCode(),
                      entry.picture() == null ? "" : pictures.apply(entry.picture()),
                      installedVersion(machine, entry.id()),
                      update));
            }
          }
        });
    List<String> wanted = List.of(fold(words).strip().split("\\s+", -1));
    return found.values().stream()
        .filter(
            each ->
                wanted.stream()
                    .allMatch(
                        fold(
                                String.join(
                                    " ", each.id(), each.name(), each.summary(), each.author()))
                            ::contains))
        .sorted(Comparator.comparing((Listed each) -> fold(each.name())).thenComparing(Listed::id))
        .toList();
  }

  /** Without case or accents. */
  private static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .replaceAll("\\p{InCombiningDiacriticalMarks}", "")
        .toLowerCase(Locale.ROOT);
  }

  /** Chooses versions. The plan has no files if there is nothing to do. */
  public Plan plan(Map<URI, Index> indexes, List<String> wanted) {
    Machine machine = machine();
    return new Plan(new Planner(resolver.get(), machine, indexes).plan(wanted), machine);
  }

  /**
   * A sentence for each of these ids that stays below its index's newest version, with the reason.
   */
  public List<String> heldBack(Map<URI, Index> indexes, List<String> ids) {
    var planner = new Planner(resolver.get(), machine(), indexes);
    return search(indexes, "", picture -> "").stream()
        .filter(each -> each.isUpdate() && ids.contains(each.id()))
        .flatMap(
            each ->
                planner
                    .obstacle(each.id(), each.version())
                    .map(
                        why ->
                            each.name() + " stays at " + each.installedVersion() + ": " + why + ".")
                    .stream())
        .toList();
  }

  /** Fetches a picture, unless it is here already, and returns its file. */
  Path picture(URI index, Index.Blob blob, Fetcher.Watcher watcher) {
    Path file =
        downloads
            .resolveSibling("pictures")
            .resolve(blob.sha256() + (blob.file().endsWith(".jpg") ? ".jpg" : ".png"));
    if (!Files.exists(file)) {
      fetcher.download(index, blob, file, watcher);
    }
    return file;
  }

  /** The files of a plan, fetched and checked. Closing it deletes them. */
  public final class Fetched implements AutoCloseable {
    private final Plan plan;
    private final List<Path> files = new ArrayList<>();
    private final List<Pack> packs = new ArrayList<>();
    private final List<Installer.Code> code = new ArrayList<>();

    private Fetched(Plan plan) {
      this.plan = plan;
    }

    private void add(Choice.Source source, Fetcher.Watcher watcher) {
      Path file = downloads.resolve(source.release().sha256() + ".jar");
      files.add(file);
      fetcher.download(source.index(), source.release().blob(), file, watcher);
      Described what;
      try {
        what = Described.read(file);
      } catch (ProblemException e) {
        throw FileProblems.of(
            source.index(),
            source.release().file()
                + " is faulty ("
                + Index.plain(e.problems().get(0).cause())
                + ")",
            "tell the index's publisher");
      }
      if (!what.id().equals(source.entry().id())
          || !what.kind().equals(source.entry().kind())
          || !what.version().equals(source.release().parsed())) {
        throw FileProblems.of(
            source.index(),
            source.release().file()
                + " is listed as the "
                + source.entry().kind()
                + " "
                + source.entry().id()
                + " "
                + source.release().version()
                + ", but is the "
                + what.kind()
                + " "
                + Index.plain(what.id())
                + " "
                + what.version(),
            "tell the index's publisher");
      }
      if (source.entry().hasCode()) {
        code.add(new Installer.Code(what.id(), file));
      } else {
        packs.add(Pack.read(file));
      }
    }

    /** Begins the install, on the frame thread. */
    public Installer.Job install() {
      var origins = new HashMap<String, String>();
      plan.sources.forEach(source -> origins.put(source.entry().id(), source.index().toString()));
      return installer.begin(packs, code, origins, plan.summary());
    }

    @Override
    public void close() {
      files.forEach(file -> file.toFile().delete());
    }
  }

  /**
   * Fetches a plan's files. Nothing is installed yet.
   *
   * @throws CancellationException if the watcher wants no more
   */
  public Fetched download(Plan plan, Watcher watcher) {
    var fetched = new Fetched(plan);
    float all = plan.files.stream().mapToLong(PackIndexes.Download::sizeBytes).sum();
    long done = 0;
    try {
      for (int at = 0; at < plan.files.size(); at++) {
        PackIndexes.Download file = plan.files.get(at);
        long before = done;
        fetched.add(plan.sources.get(at), bytes -> watcher.wantsMore(file, (before + bytes) / all));
        done += file.sizeBytes();
      }
      return fetched;
    } catch (RuntimeException e) {
      fetched.close();
      throw e;
    }
  }
}
