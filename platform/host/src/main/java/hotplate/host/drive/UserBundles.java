package hotplate.host.drive;

import hotplate.api.file.FileStamp;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.RefusedJar;
import hotplate.host.run.HostServices;
import hotplate.host.run.SwapRecord;
import hotplate.host.run.Swapper;
import hotplate.host.store.FileProblems;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * The user's bundles folder. A jar there that bears a built-in bundle's name replaces it. Any other
 * runs only once the player has agreed to that exact file, which an empty file named by its SHA-256
 * records.
 *
 * <p>{@link #scan} is for any one thread at a time; the rest is for the frame thread.
 */
public final class UserBundles implements Bundles {
  private final HostServices services;
  private final Path folder;
  private final Supplier<Swapper> swapper;
  private final Executor betweenTicks;
  private final PreviousJars previous;
  private final Map<Path, FileStamp> handled = new ConcurrentHashMap<>();
  private final Map<Offer, Jar> offered = new LinkedHashMap<>();
  private Map<Path, FileStamp> lastSeen = Map.of();

  /** Takes a way to run work on the frame thread between two ticks, or at once if no game runs. */
  public UserBundles(HostServices services, Supplier<Swapper> swapper, Executor betweenTicks) {
    this.services = services;
    this.swapper = swapper;
    this.betweenTicks = betweenTicks;
    folder = services.folders().bundles();
    previous = new PreviousJars(folder, services.notices(), this::noteWritten);
    services.trials().listen(previous);
  }

  /** Swaps in what the folder holds. */
  public synchronized void load() {
    lastSeen = look();
    scan(true);
  }

  /**
   * Takes up jars that have come, changed or gone. One is left alone until it looks the same twice,
   * as it may still be being written.
   */
  public synchronized void scan() {
    scan(false);
  }

  private void scan(boolean atStart) {
    Map<Path, FileStamp> seen = look();
    var jars = new ArrayList<Jar>();
    seen.forEach(
        (file, stamp) -> {
          if (stamp.equals(lastSeen.get(file)) && !stamp.equals(handled.put(file, stamp))) {
            try {
              jars.add(services.jars().take(file, BundleInfo.Source.USER));
            } catch (RefusedJar refusal) {
              betweenTicks.execute(() -> swapper.get().refuse(refusal));
            }
          }
        });
    // Built-in ones first, since the others may need what these bring.
    jars.sort(Comparator.comparing(jar -> services.installation().builtIn(jar.name()).isEmpty()));
    jars.forEach(jar -> takeUp(jar, atStart));
    for (Path file : Set.copyOf(handled.keySet())) {
      if (!seen.containsKey(file)) {
        handled.remove(file);
        betweenTicks.execute(() -> withdraw(file));
      }
    }
    lastSeen = seen;
  }

  /** The jars in the folder, oldest first, so that the newest of a name runs. */
  private Map<Path, FileStamp> look() {
    var stamps = new LinkedHashMap<Path, FileStamp>();
    File[] files =
        folder
            .toFile()
            .listFiles(
                (parent, name) ->
                    name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.startsWith("."));
    Stream.of(files == null ? new File[0] : files)
        .map(File::toPath)
        .flatMap(file -> FileStamp.read(file).map(stamp -> Map.entry(file, stamp)).stream())
        .sorted(Comparator.comparingLong(entry -> entry.getValue().modifiedNanos()))
        .forEach(entry -> stamps.put(entry.getKey(), entry.getValue()));
    return stamps;
  }

  private void takeUp(Jar jar, boolean atStart) {
    Installation installation = services.installation();
    if (!mayRun(jar)) {
      betweenTicks.execute(() -> hold(jar));
      return;
    }
    // An update that has yet to play needs the jar before it in place, to roll back to.
    if (installation.find(jar.name()).filter(now -> now.jar().source() == jar.source()).isEmpty()) {
      previous
          .find(jar.name())
          .flatMap(this::read)
          .filter(earlier -> earlier.name().equals(jar.name()) && mayRun(earlier))
          .map(earlier -> swapper.get().prepare(earlier.from(jar.origin(), jar.source())))
          .ifPresent(
              swapIn ->
                  betweenTicks.execute(
                      () -> {
                        var unused = swapIn.get();
                      }));
    }
    Supplier<SwapRecord> swap = swapper.get().prepare(jar);
    betweenTicks.execute(
        () -> {
          if (swap.get().outcome() == SwapRecord.Outcome.SWAPPED) {
            String news = "Running " + jar + " from your bundles folder.";
            // A game that was installed is no news at each start, but a replaced part of Hotplate
            // is.
            if (atStart && installation.builtIn(jar.name()).isEmpty()) {
              LoggerFactory.getLogger(UserBundles.class).info(news);
            } else {
              services.notices().tell(news);
            }
          }
        });
  }

  /** A jar of the platform's passes too, for the swap to refuse it in its own words. */
  private boolean mayRun(Jar jar) {
    return services.installation().builtIn(jar.name()).isPresent()
        || services.installation().isResident(jar.name())
        || Files.exists(trustMark(jar));
  }

  private void hold(Jar jar) {
    dropOffer(jar.origin());
    offered.put(new Offer(jar.name(), jar.version(), jar.origin(), jar.sha256()), jar);
    services
        .notices()
        .warn(
            jar.origin()
                + ": this bundle holds code, and is not loaded until you agree; answer in the menu, or run 'hotplate pack install --trust' on it.");
  }

  private void dropOffer(Path file) {
    offered.values().stream().filter(jar -> jar.origin().equals(file)).forEach(Jar::discard);
    offered.values().removeIf(jar -> jar.origin().equals(file));
  }

  private void withdraw(Path file) {
    dropOffer(file);
    list().stream()
        .filter(bundle -> bundle.source() == BundleInfo.Source.USER && bundle.file().equals(file))
        .forEach(bundle -> swapper.get().withdraw(bundle.name()));
  }

  @Override
  public List<BundleInfo> list() {
    return services.installation().list();
  }

  @Override
  public void install(Path file) {
    Jar jar = take(file);
    betweenTicks.execute(() -> adopt(jar));
  }

  /** Tries a jar, and keeps it only if it runs. */
  private void adopt(Jar tried) {
    Path home =
        folder.equals(tried.origin().getParent())
            ? tried.origin()
            : folder.resolve(tried.name() + ".jar");
    Jar jar = tried.from(home, BundleInfo.Source.USER);
    byte[] bytes = jar.bytes();
    Path mark = trustMark(jar);
    SwapRecord record = swapper.get().prepare(jar).get();
    if (record.outcome() != SwapRecord.Outcome.SWAPPED) {
      throw new ProblemException(
          new Problem(
              tried.origin().toString(),
              0,
              "the bundle was not installed, because it does not run",
              ""));
    }
    synchronized (this) {
      try {
        AtomicFiles.write(mark, new byte[0]);
        List<Path> replaced = filesOf(jar.name());
        if (!replaced.isEmpty() && !home.equals(tried.origin())) {
          previous.keep(jar.name(), replaced.get(replaced.size() - 1));
        }
        AtomicFiles.write(home, bytes);
        noteWritten(home);
        for (Path other : replaced) {
          if (!other.equals(home)) {
            Files.delete(other);
          }
        }
      } catch (IOException e) {
        throw FileProblems.unwritable(home, e);
      }
    }
  }

  /** Keeps the next scan from taking up a file that runs already. */
  private void noteWritten(Path file) {
    FileStamp.read(file).ifPresent(stamp -> handled.put(file, stamp));
  }

  @Override
  public void offer(Path file) {
    hold(take(file));
  }

  @Override
  public List<Offer> offers() {
    return List.copyOf(offered.keySet());
  }

  @Override
  public void answer(Offer offer, boolean trusted) {
    Jar jar = offered.remove(offer);
    if (jar != null && trusted) {
      betweenTicks.execute(() -> adopt(jar));
    } else if (jar != null) {
      jar.discard();
    }
  }

  @Override
  public void remove(String name) {
    List<Path> files = filesOf(name);
    if (files.isEmpty()) {
      throw new ProblemException("your bundles folder holds no " + name, "see 'hotplate bundles'");
    }
    files.forEach(this::delete);
  }

  /** Drops every jar that replaces a built-in bundle or cannot be read, and returns them. */
  public List<Path> reset() {
    List<Path> files =
        look().keySet().stream()
            .filter(
                file ->
                    nameIn(file)
                        .map(
                            name ->
                                services.installation().builtIn(name).isPresent()
                                    || services.installation().isResident(name))
                        .orElse(true))
            .toList();
    files.forEach(this::delete);
    return files;
  }

  private void delete(Path file) {
    try {
      Optional<Jar> jar = read(file);
      if (jar.isPresent()) {
        Files.deleteIfExists(trustMark(jar.get()));
        previous.forget(jar.get().name());
        jar.get().discard();
      }
      Files.delete(file);
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
    handled.remove(file);
    betweenTicks.execute(() -> withdraw(file));
  }

  private List<Path> filesOf(String name) {
    return look().keySet().stream()
        .filter(
            file ->
                nameIn(file)
                    .filter(
                        found ->
                            found.equalsIgnoreCase(name)
                                || found.equalsIgnoreCase("hotplate." + name))
                    .isPresent())
        .toList();
  }

  private Optional<String> nameIn(Path file) {
    Optional<Jar> jar = read(file);
    jar.ifPresent(Jar::discard);
    return jar.map(Jar::name);
  }

  private Optional<Jar> read(Path file) {
    try {
      return Optional.of(take(file));
    } catch (ProblemException e) {
      return Optional.empty();
    }
  }

  private Jar take(Path file) {
    try {
      return services.jars().take(file, BundleInfo.Source.USER);
    } catch (RefusedJar refusal) {
      throw new ProblemException(refusal.problem());
    }
  }

  private Path trustMark(Jar jar) {
    return folder.resolve("trusted").resolve(jar.sha256());
  }
}
