package hotplate.qubi.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import hotplate.api.words.Text;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work in the editor, as a level file for each thing edited. All are read when a game
 * starts and then travel in its snapshots, so that no tick's result depends on the disk.
 */
public final class Drafts {
  private static final String FOLDER = "drafts/";
  private static final String SET_ASIDE = "newer-drafts/";

  private final SortedMap<String, String> texts = new TreeMap<>();
  private final Set<String> recognized = new HashSet<>();
  private final Storage storage;
  private final Consumer<Text> notices;

  private Drafts(Storage storage, Consumer<Text> notices) {
    this.notices = notices;
    this.storage = storage;
  }

  /** Reads the stored drafts; one that cannot be read is a notice. */
  public static Drafts load(Storage storage, Consumer<Text> notices) {
    var drafts = new Drafts(storage, notices);
    try {
      storage.names(FOLDER).forEach(name -> drafts.read(name));
    } catch (ProblemException e) {
      notices.accept(Text.verbatim(e.problems().get(0).sentence()));
    }
    return drafts;
  }

  public static Drafts restore(Storage storage, Snapshot snapshot, Consumer<Text> notices) {
    var drafts = new Drafts(storage, notices);
    for (String name : snapshot.names()) {
      if (name.startsWith(FOLDER)) {
        drafts.texts.put(name, new String(snapshot.part(name), UTF_8));
      }
    }
    return drafts;
  }

  /** The name of the draft of a level's id or path. */
  public static String nameFor(String source) {
    return FOLDER + UUID.nameUUIDFromBytes(source.getBytes(UTF_8)) + ".level";
  }

  /** Whether {@link #nameFor} could have given this. */
  static boolean isName(String name) {
    return name.matches(FOLDER + "[0-9a-f-]{36}\\.level");
  }

  public void addTo(Snapshot.Builder snapshot) {
    texts.forEach((name, text) -> snapshot.aside(name, text.getBytes(UTF_8)));
  }

  public Optional<String> find(String name) {
    return Optional.ofNullable(texts.get(name));
  }

  /** Throws {@link ProblemException} if the disk refuses; the draft then lasts for this game. */
  public void keep(String name, String text) {
    setAsideIfNewer(name, texts.put(name, text), text);
    storage.write(name, text.getBytes(UTF_8));
  }

  public void drop(String name) {
    setAsideIfNewer(name, texts.remove(name), "");
    storage.delete(name);
  }

  /** Notes that a stored draft with this text holds no work that this game lacks. */
  public void recognize(String text) {
    recognized.add(text);
  }

  /**
   * Copies a stored draft that this game has never seen, before it is replaced. It was written
   * after the save that this game came from, or by another copy of the game.
   */
  private void setAsideIfNewer(String name, @Nullable String known, String replacement) {
    byte[] bytes = storage.read(name).orElse(null);
    if (bytes == null) {
      return;
    }
    String stored = new String(bytes, UTF_8);
    if (!stored.equals(known) && !stored.equals(replacement) && !recognized.contains(stored)) {
      String copy = SET_ASIDE + UUID.nameUUIDFromBytes(bytes) + ".level";
      storage.write(copy, bytes);
      notices.accept(
          Text.of(
              "Newer unsaved work on this level is kept as {0}.",
              storage.location(copy).toString()));
    }
  }

  private void read(String name) {
    try {
      storage.read(name).ifPresent(bytes -> texts.put(name, new String(bytes, UTF_8)));
    } catch (ProblemException e) {
      // The editor writes over no draft that it knows of and cannot open.
      texts.put(name, "");
      notices.accept(Text.verbatim(e.problems().get(0).sentence()));
    }
  }
}
