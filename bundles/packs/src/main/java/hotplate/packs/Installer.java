package hotplate.packs;

import static java.util.Objects.requireNonNull;

import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;
import org.slf4j.LoggerFactory;

/** Installs packs and bundles together, all or nothing, and undoes that. For the frame thread. */
public final class Installer {
  private final PackFolder folder;
  private final PackContent content;
  private final Supplier<Optional<Bundles>> bundles;
  private final Runnable rescan;
  private final Path journals;
  private final Path origins;

  /**
   * A bundle to install, to whose code the player has agreed.
   *
   * @param name its symbolic name
   */
  public record Code(String name, Path jar) {}

  Installer(
      PackFolder folder,
      PackContent content,
      Supplier<Optional<Bundles>> bundles,
      Runnable rescan) {
    this.folder = folder;
    this.content = content;
    this.bundles = bundles;
    this.rescan = rescan;
    journals = folder.sibling("installs");
    origins = folder.sibling("pack-origins.json");
  }

  /** The user's packs that can be read, one of each id, whether or not they are in use. */
  public List<Pack> usersPacks() {
    return content.catalog().chosen().stream().filter(pack -> !pack.builtIn()).toList();
  }

  /** The bundles that the user has installed. */
  public List<BundleInfo> usersBundles() {
    return bundles.get().stream()
        .flatMap(host -> host.list().stream())
        .filter(bundle -> bundle.source() == BundleInfo.Source.USER)
        .toList();
  }

  /** The version of each running bundle by its name, and of each pack within one by its id. */
  public Map<String, Version> running() {
    return content.catalog().running();
  }

  /** The index that each id came from, of those that came from one. */
  public Map<String, String> origins() {
    return Origins.read(origins).indexes();
  }

  /**
   * Begins an install. It is done once {@link Job#advance} says so.
   *
   * @param code in an order in which each can start
   * @param indexes where they came from, by id; an id that is not in it came from none
   */
  public Job begin(List<Pack> packs, List<Code> code, Map<String, String> indexes, String summary) {
    rescan.run();
    if (code.isEmpty()) {
      requireUsable(packs);
    }
    FileMoves moves;
    try {
      moves = FileMoves.begin(journals, summary);
    } catch (IOException e) {
      throw FileProblems.unwritable(journals, e);
    }
    var job = new Job(moves, packs, code);
    job.guarded(() -> job.prepare(indexes));
    return job;
  }

  /** Installs a pack that was read from a folder where it lies, so that edits show at once. */
  public void link(Pack pack) {
    rescan.run();
    requireUsable(List.of(pack));
    Path source = Path.of(pack.place());
    if (!folder.holds(source, content.scan())) {
      if (!content.scan().withId(pack.id()).isEmpty()) {
        throw new ProblemException(
            "another copy of \"" + pack.id() + "\" is installed",
            "run hotplate pack remove " + pack.id() + " first");
      }
      folder.link(pack.id(), source);
      forget(pack.id());
    }
    folder.setEnabled(pack.id(), true);
    rescan.run();
  }

  private void requireUsable(List<Pack> packs) {
    Catalog catalog = content.catalog();
    Catalog trial = catalog;
    var ids = new HashSet<String>();
    for (Pack pack : packs) {
      if (!ids.add(pack.id())) {
        throw new ProblemException(
            "two of these packs have the id \"" + pack.id() + "\"", "install one of them");
      }
      trial = trial.with(pack);
    }
    var problems = new ArrayList<Problem>();
    for (Pack pack : packs) {
      catalog.clash(pack).ifPresent(problems::add);
      for (Problem unmet : trial.unmet(pack)) {
        problems.add(Circles.explain(pack, unmet));
      }
    }
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
  }

  private interface Work {
    void run() throws IOException;
  }

  /** An install under way. While a game runs, a bundle is swapped in only between two ticks. */
  public final class Job {
    private final FileMoves moves;
    private final List<Pack> packs;
    private final Deque<Code> waiting;
    private final List<String> notes = new ArrayList<>();
    private @Nullable Code started;

    private Job(FileMoves moves, List<Pack> packs, List<Code> code) {
      this.moves = moves;
      this.packs = packs;
      waiting = new ArrayDeque<>(code);
    }

    private void prepare(Map<String, String> indexes) throws IOException {
      for (Code each : waiting) {
        Optional<BundleInfo> before = installed(each.name());
        Path copy = moves.place("bundle.jar");
        moves
            .bundles()
            .add(
                new FileMoves.Replaced(
                    each.name(),
                    before.isEmpty() ? "" : Files.copy(before.get().file(), copy).toString()));
      }
      for (Pack pack : packs) {
        stage(pack);
        moves.setAside(folder.offMarker(pack.id()));
      }
      Origins known = Origins.read(origins);
      var changed = new TreeMap<>(known.indexes());
      packs.forEach(pack -> changed.remove(pack.id()));
      changed.putAll(indexes);
      if (!changed.equals(known.indexes())) {
        moves.setAside(origins);
        Path staged = moves.place("origins.json");
        new Origins(known.format(), changed).write(staged);
        moves.add(staged, origins);
      }
      moves.announce();
    }

    private void stage(Pack pack) {
      if (folder.holds(Path.of(pack.place()), content.scan())) {
        return;
      }
      for (FolderEntry old : content.scan().withId(pack.id())) {
        Pack replaced = old.pack();
        boolean newer =
            replaced != null
                && replaced.manifest().version().compareTo(pack.manifest().version()) > 0;
        // Neither may be to be had again, so they outlast the next install.
        if (newer || Files.isDirectory(old.file(), LinkOption.NOFOLLOW_LINKS)) {
          Path kept = folder.placeForRemoved(old);
          moves.add(old.file(), kept);
          if (newer) {
            notes.add(
                "It replaces the newer "
                    + requireNonNull(replaced).title()
                    + ", which is kept as "
                    + kept
                    + ".");
          }
        } else {
          moves.setAside(old.file());
        }
      }
      Path target = folder.placeFor(pack, content.scan());
      if (content.scan().withId(pack.id()).stream().noneMatch(old -> old.file().equals(target))) {
        moves.setAside(target);
      }
      Path staged = moves.place(pack.id() + ".jar");
      PackJar.write(pack, staged);
      moves.add(staged, target);
    }

    /**
     * Does the next step, and returns whether that was the last.
     *
     * @throws ProblemException once it has put everything back
     */
    public boolean advance() {
      if (started == null && waiting.isEmpty()) {
        guarded(this::finish);
        return true;
      }
      guarded(
          () -> {
            Code last = started;
            started = null;
            if (last == null) {
              started = waiting.remove();
              host().install(started.jar());
            } else if (installed(last.name())
                .filter(now -> Archives.sameBytes(now.file(), last.jar()))
                .isEmpty()) {
              throw new ProblemException(
                  last.name() + " does not run here, so nothing was installed", "");
            }
          });
      return false;
    }

    private void finish() throws IOException {
      requireUsable(packs);
      List<Pack> before = content.catalog().served();
      moves.commit();
      moves.close();
      rescan.run();
      Catalog now = content.catalog();
      for (Pack was : before) {
        now.pack(was.id()).stream()
            .flatMap(pack -> now.unmet(pack).stream())
            .forEach(unmet -> notes.add(unmet.cause() + ", so it cannot run now."));
      }
    }

    /** Does every step, where there are no bundles or no game is running; returns the notes. */
    public List<String> finishNow() {
      boolean done = false;
      while (!done) {
        done = advance();
      }
      return notes();
    }

    /** What the player should know of a finished install, in sentences. */
    public List<String> notes() {
      return List.copyOf(notes);
    }

    private void guarded(Work work) {
      boolean worked = false;
      try {
        work.run();
        worked = true;
      } catch (IOException e) {
        throw FileProblems.unwritable(folder.sibling("packs"), e);
      } finally {
        if (!worked) {
          takeBack(moves);
        }
      }
    }
  }

  private Bundles host() {
    return bundles.get().orElseThrow();
  }

  private Optional<BundleInfo> installed(String name) {
    return usersBundles().stream()
        .filter(bundle -> bundle.name().equalsIgnoreCase(name))
        .findFirst();
  }

  /** What the last install brought, if it can be undone. */
  public Optional<String> undoable() {
    return FileMoves.lastSummary(journals);
  }

  /** Puts back what was there before the last install, and returns what that had brought. */
  public String undo() {
    try {
      FileMoves last =
          FileMoves.last(journals)
              .orElseThrow(
                  () ->
                      new ProblemException(
                          "there is no install to undo", "see hotplate pack list"));
      Optional<String> changed = last.changedFile();
      if (changed.isPresent()) {
        last.close();
        throw FileProblems.of(
            changed.get(),
            "this has changed since the install of "
                + last.summary()
                + ", which therefore cannot be undone",
            "install or remove the packs one by one");
      }
      takeBack(last);
      return last.summary();
    } catch (IOException e) {
      throw FileProblems.unreadable(journals, e);
    }
  }

  /** Takes back an install that was cut off, and returns what it was to bring. */
  Optional<String> recover() {
    try {
      Optional<FileMoves> interrupted = FileMoves.interrupted(journals);
      interrupted.ifPresent(this::takeBack);
      return interrupted.map(FileMoves::summary);
    } catch (IOException | ProblemException e) {
      LoggerFactory.getLogger(Installer.class)
          .warn("An install was cut off, and cannot be taken back: {}", e.getMessage());
      return Optional.empty();
    }
  }

  private void takeBack(FileMoves moves) {
    try (moves) {
      moves.reverse();
      for (int at = moves.bundles().size() - 1; at >= 0; at--) {
        FileMoves.Replaced before = moves.bundles().get(at);
        Optional<BundleInfo> now = installed(before.name());
        if (before.jar().isEmpty()) {
          now.ifPresent(bundle -> host().remove(bundle.name()));
        } else if (now.filter(bundle -> Archives.sameBytes(bundle.file(), Path.of(before.jar())))
            .isEmpty()) {
          host().install(Path.of(before.jar()));
        }
      }
      moves.discard();
    } catch (IOException e) {
      throw FileProblems.unwritable(journals, e);
    } finally {
      rescan.run();
    }
  }

  /** Forgets where an id came from, once it has been removed. */
  public void forget(String id) {
    Origins known = Origins.read(origins);
    try {
      if (known.indexes().remove(id.toLowerCase(Locale.ROOT)) != null) {
        known.write(origins);
      }
    } catch (IOException e) {
      throw FileProblems.unwritable(origins, e);
    }
  }
}
