package hotplate.host.online;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.online.Status;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.history.BundleId;
import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.GameSetup;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.run.HostServices;
import hotplate.host.run.RecordedRules;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.PinnedFile;
import hotplate.host.store.FileProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gets a guest what the host's {@link GameSetup} names: files, packs and, once the player has
 * agreed, code. Each call does what it can without waiting.
 */
final class SetupFetcher {
  /** A setup, with all that it names at hand. */
  record Fetched(GameSetup setup, PinnedContent content) {}

  private final HostServices services;
  private final Downloads downloads;
  private final BorrowedPacks packs;
  private final RecordedRules rules;
  private final Map<String, Path> jars = new HashMap<>();
  private final Set<String> lookedFor = new HashSet<>();
  private final Set<String> trusted = new HashSet<>();
  private boolean trustsHost;
  private List<String> unagreed = List.of();
  private String step = Text.mark("Fetching the game");
  private String awaited = "";
  private String parsedHash = "";
  private @Nullable GameSetup parsed;

  SetupFetcher(
      HostServices services, Downloads downloads, BorrowedPacks packs, boolean trustsHost) {
    this.services = services;
    this.downloads = downloads;
    this.packs = packs;
    this.trustsHost = trustsHost;
    rules = new RecordedRules(services);
  }

  /** The bundles that wait for the player's word. */
  List<String> unagreed() {
    return unagreed;
  }

  /** Agrees to the host's code, now and after its swaps, for this session. */
  void trustHost() {
    trustsHost = true;
    unagreed = List.of();
  }

  Status.Joining progress() {
    return new Status.Joining(step, downloads.progress(awaited));
  }

  /** A blob that is named by the hash of its bytes, if it has come. */
  Optional<byte[]> blob(String hash, String what) {
    Optional<byte[]> blob = await(hash, what);
    MalformedException.require(
        blob.map(Blobs::hash).orElse(hash).equals(hash), "a blob is not what its name says");
    return blob;
  }

  private Optional<byte[]> await(String hash, String what) {
    Optional<byte[]> blob = downloads.get(hash);
    if (blob.isEmpty()
        && (awaited.isEmpty() || downloads.has(awaited) || downloads.progress(hash) >= 0)) {
      awaited = hash;
      step = Text.format("Fetching {0}", what);
    }
    return blob;
  }

  /**
   * Empty while something is missing.
   *
   * @param inPlay whether this is an edit in mid-play, which fetches no pack a second time
   * @throws ProblemException if a pack cannot be used
   */
  Optional<Fetched> fetch(String hash, boolean inPlay) {
    if (!hash.equals(parsedHash)) {
      Optional<byte[]> blob = blob(hash, Text.mark("the game"));
      if (blob.isEmpty()) {
        return Optional.empty();
      }
      parsed = GameSetup.read(blob.get());
      parsedHash = hash;
    }
    GameSetup setup = requireNonNull(parsed);
    // Nothing more is fetched from a host whose code may yet be refused.
    unagreed =
        trustsHost || inPlay
            ? List.of()
            : setup.rules().stream().filter(id -> !isTrusted(id)).map(BundleId::toString).toList();
    if (!unagreed.isEmpty()) {
      return Optional.empty();
    }
    boolean ready = inPlay || fetchJars(setup);
    ready &= fetchPacks(setup, inPlay);
    if (!ready || !fetchFiles(setup)) {
      return Optional.empty();
    }
    Content installed = services.registry().resident(Content.class);
    return Optional.of(
        new Fetched(
            setup, setup.pin(each -> blob(each, Text.mark("a file")).orElseThrow(), installed)));
  }

  /** Whether that very jar runs here, ships with Hotplate or has made a recording here. */
  private boolean isTrusted(BundleId id) {
    if (lookedFor.add(id.sha256()) && rules.isAtHand(id)) {
      trusted.add(id.sha256());
    }
    return trusted.contains(id.sha256());
  }

  private boolean fetchJars(GameSetup setup) {
    boolean ready = true;
    for (BundleId id : setup.rules()) {
      if (!isTrusted(id) && !jars.containsKey(id.sha256())) {
        Optional<byte[]> jar = blob(id.sha256(), id.toString());
        jar.ifPresent(bytes -> jars.put(id.sha256(), store(id, bytes)));
        ready &= jar.isPresent();
      }
    }
    return ready;
  }

  private Path store(BundleId id, byte[] bytes) {
    Path file = services.scratch().resolve(id.sha256() + ".jar");
    try {
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
  }

  private boolean fetchPacks(GameSetup setup, boolean inPlay) {
    boolean ready = true;
    for (GameSetup.Pack pack : setup.packs()) {
      // A pack is named by its files, so this machine's is looked at only until the zip is asked
      // for.
      if (lookedFor.contains(pack.hash()) || !packs.has(pack, inPlay)) {
        lookedFor.add(pack.hash());
        Optional<byte[]> zip = await(pack.hash(), pack.name());
        if (zip.isPresent()) {
          packs.mount(pack, zip.get());
          lookedFor.remove(pack.hash());
        }
        ready &= zip.isPresent();
      }
    }
    return ready;
  }

  private boolean fetchFiles(GameSetup setup) {
    boolean ready = true;
    for (int number = 0; number < setup.fileHashes().size(); number++) {
      String hash = setup.fileHashes().get(number);
      if (!hash.isEmpty() && !downloads.has(hash)) {
        if (lookedFor.add(hash)) {
          ownCopy(setup.content().files().get(number), hash)
              .ifPresent(bytes -> downloads.put(hash, bytes));
        }
        ready &= await(hash, Text.mark("the game's files")).isPresent();
      }
    }
    return ready;
  }

  private Optional<byte[]> ownCopy(PinnedFile.Header header, String hash) {
    try {
      return services
          .registry()
          .resident(Content.class)
          .find(header.id())
          .filter(file -> !file.pack().isEmpty())
          .map(ContentFile::bytes)
          .filter(bytes -> Blobs.hash(bytes).equals(hash));
    } catch (ProblemException unreadable) {
      return Optional.empty();
    }
  }

  /** Lets go of the blobs that a setup in use does not need. */
  void tidy(GameSetup setup) {
    downloads.retain(setup.fileHashes());
    awaited = "";
  }

  /**
   * Runs the host's bundles in place of this machine's. No game may be open.
   *
   * @throws ProblemException if one does not run
   */
  void install(GameSetup setup) {
    List<String> problems =
        rules.install(
            setup.launch().game(), setup.rules(), id -> Optional.ofNullable(jars.get(id.sha256())));
    if (!problems.isEmpty()) {
      throw new ProblemException(String.join(" ", problems).replaceFirst("\\.$", ""), "");
    }
  }

  /** Goes back to this machine's own bundles and packs. No game may be open. */
  void giveBack() {
    rules.restore();
    packs.giveBack();
  }
}
