package hotplate.packs.index;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Download;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.packs.Installer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The {@link PackIndexes} service: an {@link IndexClient} that never keeps a frame waiting for the
 * network.
 */
public final class IndexService implements PackIndexes {
  private static final int MOST_PICTURES = 300;

  private final IndexClient client;
  private final Supplier<KeptIndexes> kept;
  private final Content content;
  private final Executor background;
  private final Map<String, Path> pictureFiles = new ConcurrentHashMap<>();
  private final Map<String, String> pictureIds = new HashMap<>();
  private Fetch fetched = new Fetch(Map.of(), List.of());
  private AtomicBoolean wanted = new AtomicBoolean();
  private @Nullable Task task;
  private volatile Progress progress = new Progress("", -1);
  private IndexClient.@Nullable Plan planned;
  private @Nullable String outcome;
  private @Nullable Found found;

  private record Fetch(Map<URI, Index> indexes, List<String> troubles) {}

  /** A search, which a menu repeats in every tick. */
  private record Found(String words, long revision, int pictures, List<Offer> offers) {}

  private sealed interface Task {}

  private record Refreshing(CompletableFuture<Fetch> fetch) implements Task {}

  private record Downloading(IndexClient.Plan plan, CompletableFuture<IndexClient.Fetched> files)
      implements Task {}

  private record Installing(IndexClient.Plan plan, IndexClient.Fetched files, Installer.Job job)
      implements Task {}

  public IndexService(
      IndexClient client, Supplier<KeptIndexes> kept, Content content, Executor background) {
    this.client = client;
    this.kept = kept;
    this.content = content;
    this.background = background;
  }

  @Override
  public List<String> list() {
    return kept.get().list();
  }

  @Override
  public void add(String address) {
    kept.get().add(address);
  }

  @Override
  public void remove(String address) {
    kept.get().remove(address);
    var left = new LinkedHashMap<>(fetched.indexes());
    left.keySet().removeIf(each -> each.toString().equals(address));
    fetched =
        new Fetch(
            left,
            fetched.troubles().stream().filter(trouble -> !trouble.contains(address)).toList());
    found = null;
  }

  @Override
  public void refresh() {
    AtomicBoolean going = begin(Text.mark("Reading the indexes"));
    List<String> addresses = list();
    var fetch =
        CompletableFuture.supplyAsync(
            () -> {
              var indexes = new LinkedHashMap<URI, Index>();
              var troubles = new ArrayList<String>();
              for (String address : addresses) {
                try {
                  URI located = Fetcher.locate(address);
                  indexes.put(located, client.fetch(located, bytes -> going.get()));
                } catch (ProblemException e) {
                  troubles.add(String.valueOf(e.getMessage()));
                }
              }
              return new Fetch(indexes, troubles);
            },
            background);
    task = new Refreshing(fetch);
    var unused = fetch.thenAcceptAsync(done -> fetchPictures(done, going), background);
  }

  private void fetchPictures(Fetch from, AtomicBoolean going) {
    from.indexes()
        .forEach(
            (address, index) ->
                index.entries().stream()
                    .map(Index.Entry::picture)
                    .filter(Objects::nonNull)
                    .limit(MOST_PICTURES)
                    .takeWhile(blob -> going.get())
                    .forEach(
                        blob -> {
                          try {
                            pictureFiles.put(
                                blob.sha256(), client.picture(address, blob, bytes -> going.get()));
                          } catch (ProblemException e) {
                            LoggerFactory.getLogger(IndexService.class)
                                .info("A picture is left out. {}", e.getMessage());
                          }
                        }));
  }

  /** Stops the fetching of pictures, and returns the flag that keeps new work going. */
  private AtomicBoolean begin(String step) {
    if (task != null) {
      throw new ProblemException(
          Text.mark("something else is being fetched"), Text.mark("wait, or cancel it"));
    }
    wanted.set(false);
    wanted = new AtomicBoolean(true);
    progress = new Progress(step, -1);
    return wanted;
  }

  @Override
  public List<String> troubles() {
    return fetched.troubles();
  }

  @Override
  public List<Offer> search(String words) {
    Found last = found;
    int pictures = pictureFiles.size();
    if (last == null
        || !last.words().equals(words)
        || last.revision() != content.revision()
        || last.pictures() != pictures) {
      List<Offer> offers = List.copyOf(client.search(fetched.indexes(), words, this::pictureId));
      last = new Found(words, content.revision(), pictures, offers);
      found = last;
    }
    return last.offers();
  }

  private String pictureId(Index.Blob blob) {
    Path file = pictureFiles.get(blob.sha256());
    return file == null
        ? ""
        : pictureIds.computeIfAbsent(blob.sha256(), unused -> content.open(file).id());
  }

  @Override
  public List<Download> plan(List<String> ids) {
    IndexClient.Plan plan = client.plan(fetched.indexes(), ids);
    if (plan.files().isEmpty()) {
      List<String> reasons = client.heldBack(fetched.indexes(), ids);
      if (!reasons.isEmpty()) {
        throw new ProblemException(String.join(" ", reasons).replaceFirst("\\.$", ""), "");
      }
    }
    planned = plan;
    return plan.files();
  }

  @Override
  public void install(List<Download> files) {
    IndexClient.Plan plan = planned;
    if (plan == null || files.isEmpty() || !plan.files().equals(files)) {
      throw new ProblemException(
          Text.mark("the choice of versions is out of date"), Text.mark("choose again"));
    }
    AtomicBoolean going = begin(Text.mark("Connecting"));
    task =
        new Downloading(
            plan,
            CompletableFuture.supplyAsync(
                () ->
                    client.download(
                        plan,
                        (file, share) -> {
                          if (going.get()) {
                            progress =
                                new Progress(
                                    Text.format("Fetching {0}", file.name() + " " + file.version()),
                                    share);
                          }
                          return going.get();
                        }),
                background));
  }

  /** Takes up what the other thread has done. For the frame thread, each frame. */
  public void poll() {
    try {
      if (task instanceof Refreshing refreshing && refreshing.fetch().isDone()) {
        task = null;
        fetched = refreshing.fetch().join();
        found = null;
      } else if (task instanceof Downloading downloading && downloading.files().isDone()) {
        task = null;
        install(downloading.plan(), downloading.files().join());
      } else if (task instanceof Installing installing && installing.job().advance()) {
        end(
            Stream.concat(
                    Stream.of(Text.format("Installed {0}.", installing.plan().summary())),
                    installing.job().notes().stream())
                .collect(Collectors.joining("\n")));
      }
    } catch (ProblemException | CompletionException e) {
      Throwable cause = e instanceof CompletionException ? requireNonNull(e.getCause()) : e;
      if (!(cause instanceof ProblemException)) {
        LoggerFactory.getLogger(IndexService.class).info("An install has failed", cause);
      }
      end(NOTHING_INSTALLED + " " + cause.getMessage());
    }
  }

  private void install(IndexClient.Plan plan, IndexClient.Fetched files) {
    try {
      task = new Installing(plan, files, files.install());
      progress = new Progress(Text.mark("Installing"), 1);
    } finally {
      if (task == null) {
        files.close();
      }
    }
  }

  private void end(String text) {
    if (task instanceof Installing installing) {
      installing.files().close();
    }
    task = null;
    outcome = text;
    found = null;
  }

  @Override
  public Optional<Progress> progress() {
    return task == null ? Optional.empty() : Optional.of(progress);
  }

  /** Once the files are here an install takes a few frames, and is let finish. */
  @Override
  public void cancel() {
    wanted.set(false);
    if (task instanceof Downloading downloading) {
      var unused = downloading.files().thenAccept(IndexClient.Fetched::close);
    }
    task = task instanceof Installing ? task : null;
  }

  @Override
  public Optional<String> takeOutcome() {
    Optional<String> taken = Optional.ofNullable(outcome);
    outcome = null;
    return taken;
  }

  @Override
  public Optional<String> undoable() {
    return client.installer().undoable();
  }

  @Override
  public void undo() {
    client.installer().undo();
    found = null;
  }
}
