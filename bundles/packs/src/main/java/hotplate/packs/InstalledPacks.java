package hotplate.packs;

import hotplate.api.host.Bundles;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.PackInfo.State;
import hotplate.api.pack.Packs;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.packs.PackFolder.Survey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps the content in step with the packs folder. It belongs to the frame thread. */
final class InstalledPacks implements Packs {
  private static final long LOOSE_INTERVAL_NANOS = 40_000_000;
  private static final long SURVEY_INTERVAL_NANOS = 250_000_000;

  /** However many files there are, surveys take at most one part in this many of a core. */
  private static final int SURVEY_SHARE = 50;

  private final PackFolder folder;
  private final PackContent content;
  private final Supplier<Optional<Bundles>> bundles;
  private final Executor background;
  private final LongSupplier nanoClock;
  private final List<String> notices = new ArrayList<>();
  private final Set<Found> offered = new HashSet<>();
  private List<PackInfo> announced = List.of();
  private boolean loaded;
  private long nextLooseNanos;
  private long nextSurveyNanos;
  private @Nullable CompletableFuture<Timed> pending;

  private record Timed(Survey survey, long nanos) {}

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
  }

  @Override
  public void loadInstalled() {
    if (!loaded) {
      loaded = true;
      surveyNow();
      if (!content.survey().found().isEmpty()) {
        announced = list().stream().filter(pack -> pack.trouble().isEmpty()).toList();
        announce();
      }
    }
  }

  @Override
  public void poll() {
    long now = nanoClock.getAsLong();
    if (now - nextLooseNanos < 0) {
      return;
    }
    nextLooseNanos = now + LOOSE_INTERVAL_NANOS;
    content.pollLooseFiles();
    if (!loaded) {
      return;
    }
    if (pending == null && now - nextSurveyNanos >= 0) {
      Survey before = content.survey();
      pending =
          CompletableFuture.supplyAsync(
              () -> new Timed(folder.survey(before, true), nanoClock.getAsLong() - now),
              background);
    }
    if (pending != null && pending.isDone()) {
      CompletableFuture<Timed> done = pending;
      pending = null;
      nextSurveyNanos = now + SURVEY_INTERVAL_NANOS;
      Timed result = done.join();
      // A survey that found a change took long for that reason, and more changes tend to follow.
      if (result.survey().equals(content.survey())) {
        nextSurveyNanos = now + Math.max(SURVEY_INTERVAL_NANOS, result.nanos() * SURVEY_SHARE);
      }
      content.apply(result.survey());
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

  @Override
  public Optional<PackInfo> install(Path source) {
    if (Archives.isCodeBundle(source)) {
      bundles.get().orElseThrow().offer(source);
      return Optional.empty();
    }
    requireLoaded();
    Pack pack = Pack.read(source).sound();
    surveyNow();
    Catalog catalog = content.catalog();
    List<Problem> problems =
        Stream.concat(catalog.clash(pack).stream(), catalog.with(pack).unmet(pack).stream())
            .toList();
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
    if (!folder.holds(source, content.survey())) {
      folder.install(pack, content.survey());
    }
    folder.setEnabled(pack.id(), true);
    settle();
    return list().stream().filter(info -> info.id().equals(pack.id())).findFirst();
  }

  @Override
  public void setEnabled(String id, boolean enabled) {
    requireLoaded();
    Found found = entriesOf(id).get(0);
    if (found.pack() == null) {
      throw Refusals.of(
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
    for (Found found : entriesOf(id)) {
      folder.remove(found.file());
      folder.setEnabled(found.id(), true);
    }
    settle();
  }

  private List<Found> entriesOf(String id) {
    surveyNow();
    List<Found> entries = content.survey().withId(id);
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

  private void surveyNow() {
    // A survey under way may have missed what was just done.
    pending = null;
    content.apply(folder.survey(content.survey(), false));
    nextSurveyNanos = nanoClock.getAsLong() + SURVEY_INTERVAL_NANOS;
  }

  /** Takes up a change that the player made, and so needs no notice of. */
  private void settle() {
    surveyNow();
    announced =
        list().stream()
            .filter(pack -> pack.trouble().isEmpty() || announced.contains(pack))
            .toList();
  }

  private void announce() {
    if (content.survey().found().isEmpty() && announced.isEmpty()) {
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
        notices.add(pack.name() + " " + pack.version() + " is ready to play.");
      }
    }
    announced = now;
    bundles.get().ifPresent(this::offerCode);
  }

  private void offerCode(Bundles host) {
    for (Found found : content.survey().found().values()) {
      if (found.isCode()
          && offered.add(found)
          && host.list().stream().noneMatch(bundle -> sameBytes(bundle.file(), found.file()))) {
        try {
          host.offer(found.file());
        } catch (ProblemException e) {
          notices.add(String.valueOf(e.getMessage()));
        }
      }
    }
  }

  private static boolean sameBytes(Path one, Path other) {
    try {
      return Files.mismatch(one, other) < 0;
    } catch (IOException e) {
      return false;
    }
  }
}
