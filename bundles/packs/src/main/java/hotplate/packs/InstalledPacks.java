package hotplate.packs;

import hotplate.api.host.Bundles;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.PackInfo.State;
import hotplate.api.pack.Packs;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.api.words.Text;
import hotplate.packs.PackFolder.Scan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps the content in step with the packs folder. It belongs to the frame thread. */
final class InstalledPacks implements Packs {
  private static final long LOOSE_INTERVAL_NANOS = 40_000_000;
  private static final long SCAN_INTERVAL_NANOS = 250_000_000;

  /** However many files there are, scans take at most one part in this many of a core. */
  private static final int SCAN_SHARE = 50;

  private final PackFolder folder;
  private final PackContent content;
  private final Supplier<Optional<Bundles>> bundles;
  private final Executor background;
  private final LongSupplier nanoClock;
  private final List<String> notices = new ArrayList<>();
  private final Set<FolderEntry> offered = new HashSet<>();
  private List<PackInfo> announced = List.of();
  private final Installer installer;
  private Runnable polled = () -> {};
  private boolean loaded;
  private long nextLooseNanos;
  private long nextScanNanos;
  private @Nullable CompletableFuture<Timed> pending;

  private record Timed(Scan scan, long nanos) {}

  InstalledPacks(
      Path folder,
      PackContent content,
      Supplier<Optional<Bundles>> bundles,
      Executor background,
      LongSupplier nanoClock) {
    this.folder = new PackFolder(folder);
    this.content = content;
    this.bundles = bundles;
    this.background = background;
    this.nanoClock = nanoClock;
    nextLooseNanos = nanoClock.getAsLong();
    installer =
        new Installer(
            this.folder,
            content,
            bundles,
            () -> {
              requireLoaded();
              settle();
            });
  }

  @Override
  public void loadInstalled() {
    if (!loaded) {
      loaded = true;
      installer
          .recover()
          .ifPresent(
              what ->
                  notices.add(
                      Text.format(
                          "The install of {0} was cut off, and has been taken back.", what)));
      scanNow();
      if (!content.scan().entries().isEmpty()) {
        announced = list().stream().filter(pack -> pack.trouble().isEmpty()).toList();
        announce();
      }
    }
  }

  @Override
  public void poll() {
    polled.run();
    long now = nanoClock.getAsLong();
    if (now - nextLooseNanos < 0) {
      return;
    }
    nextLooseNanos = now + LOOSE_INTERVAL_NANOS;
    content.pollLooseFiles();
    if (!loaded) {
      return;
    }
    if (pending == null && now - nextScanNanos >= 0) {
      Scan before = content.scan();
      pending =
          CompletableFuture.supplyAsync(
              () -> new Timed(folder.scan(before, true), nanoClock.getAsLong() - now), background);
    }
    if (pending != null && pending.isDone()) {
      CompletableFuture<Timed> done = pending;
      pending = null;
      nextScanNanos = now + SCAN_INTERVAL_NANOS;
      Timed result = done.join();
      // A scan that found a change took long for that reason, and more changes tend to follow.
      if (result.scan().equals(content.scan())) {
        nextScanNanos = now + Math.max(SCAN_INTERVAL_NANOS, result.nanos() * SCAN_SHARE);
      }
      content.apply(result.scan());
      announce();
    }
  }

  @Override
  public List<String> takeNotices() {
    List<String> taken = List.copyOf(notices);
    notices.clear();
    return taken;
  }

  @Override
  public List<PackInfo> list() {
    if (loaded) {
      return content.catalog().infos();
    }
    return Stream.concat(content.catalog().infos().stream(), unread()).toList();
  }

  // With packs left out, their files can still be listed by name and removed.
  private Stream<PackInfo> unread() {
    return folder.candidates().stream()
        .map(
            file -> {
              String name = String.valueOf(file.getFileName());
              return new PackInfo(
                  name,
                  name,
                  "",
                  State.WAITING,
                  file.toString(),
                  false,
                  "This run was started without packs; start again to use it.");
            });
  }

  Installer installer() {
    return installer;
  }

  /** Has something else done in each {@link #poll}. */
  void alsoPoll(Runnable work) {
    polled = work;
  }

  @Override
  public Optional<PackInfo> install(Path source) {
    return installTogether(List.of(source)).stream().findFirst();
  }

  @Override
  public List<PackInfo> installTogether(List<Path> sources) {
    var packs = new ArrayList<Pack>();
    for (Path source : sources) {
      if (Archives.isCodeBundle(source)) {
        bundles.get().orElseThrow().offer(source);
      } else {
        requireLoaded();
        packs.add(Pack.read(source).requireValid());
      }
    }
    if (!packs.isEmpty()) {
      String summary = packs.stream().map(Pack::title).collect(Collectors.joining(" and "));
      notices.addAll(installer.begin(packs, List.of(), Map.of(), summary).finishNow());
    }
    return packs.stream()
        .flatMap(pack -> list().stream().filter(info -> info.id().equals(pack.id())).limit(1))
        .toList();
  }

  @Override
  public List<PackInfo> neededBy(String id) {
    return content.catalog().neededBy(id.toLowerCase(Locale.ROOT));
  }

  @Override
  public void setEnabled(String id, boolean enabled) {
    requireLoaded();
    FolderEntry found = entriesOf(id).get(0);
    if (found.pack() == null) {
      throw FileProblems.of(
          found.file(),
          "this is no working pack, so it cannot be switched on or off",
          "mend it or remove it");
    }
    folder.setEnabled(found.id(), enabled);
    settle();
  }

  @Override
  public void remove(String id) {
    if (!loaded) {
      folder.remove(
          unread()
              .filter(pack -> pack.id().equals(id))
              .map(pack -> Path.of(pack.file()))
              .findFirst()
              .orElseThrow(() -> unknown(id)));
      return;
    }
    for (FolderEntry found : entriesOf(id)) {
      folder.remove(found.file());
      folder.setEnabled(found.id(), true);
      installer.forget(found.id());
    }
    settle();
  }

  private List<FolderEntry> entriesOf(String id) {
    scanNow();
    List<FolderEntry> entries = content.scan().withId(id);
    if (entries.isEmpty()) {
      throw unknown(id);
    }
    return entries;
  }

  private ProblemException unknown(String id) {
    if (list().stream().anyMatch(pack -> pack.builtIn() && pack.id().equalsIgnoreCase(id))) {
      return new ProblemException(
          "\"" + id + "\" is a game's own pack", "it comes and goes with its game");
    }
    List<String> ids = list().stream().filter(pack -> !pack.builtIn()).map(PackInfo::id).toList();
    return new ProblemException(
        "no pack \"" + id + "\" is installed",
        ids.isEmpty() ? "see hotplate pack list" : Spelling.remedy(id, ids));
  }

  private void requireLoaded() {
    if (!loaded) {
      throw new ProblemException("this run was started without packs", "start again with them");
    }
  }

  private void scanNow() {
    // A scan under way may have missed what was just done.
    pending = null;
    content.apply(folder.scan(content.scan(), false));
    nextScanNanos = nanoClock.getAsLong() + SCAN_INTERVAL_NANOS;
  }

  /** Scans after a change that the player made, without showing a notice of it. */
  private void settle() {
    scanNow();
    announced =
        list().stream()
            .filter(pack -> pack.trouble().isEmpty() || announced.contains(pack))
            .toList();
  }

  private void announce() {
    if (content.scan().entries().isEmpty() && announced.isEmpty()) {
      return;
    }
    List<PackInfo> now = list();
    Set<PackInfo> before = new HashSet<>(announced);
    for (PackInfo pack : now) {
      if (!before.contains(pack) && !pack.trouble().isEmpty()) {
        String sentence = pack.trouble().lines().findFirst().orElseThrow();
        notices.add(sentence);
        // A run with no window shows no notices.
        LoggerFactory.getLogger(InstalledPacks.class).warn("{}", sentence);
      } else if (!before.contains(pack) && pack.state() == State.ON && !pack.builtIn()) {
        notices.add(Text.format("{0} {1} is ready to play.", pack.name(), pack.version()));
      }
    }
    announced = now;
    bundles.get().ifPresent(this::offerCode);
  }

  private void offerCode(Bundles host) {
    for (FolderEntry found : content.scan().entries().values()) {
      if (found.isCode()
          && offered.add(found)
          && host.list().stream()
              .noneMatch(bundle -> Archives.sameBytes(bundle.file(), found.file()))) {
        try {
          host.offer(found.file());
        } catch (ProblemException e) {
          notices.add(String.valueOf(e.getMessage()));
        }
      }
    }
  }
}
