package hotplate.qubi.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Unsaved work in the editor, as a level file for each thing edited. All are read when a game
 * starts and then travel in its snapshots, so that no tick depends on the disk.
 */
public final class Drafts {
  private static final String FOLDER = "drafts/";

  private final SortedMap<String, String> texts = new TreeMap<>();
  private final Storage storage;

  private Drafts(Storage storage) {
    this.storage = storage;
  }

  /** Reads the stored drafts; one that cannot be read is a notice. */
  public static Drafts load(Storage storage, Consumer<String> notices) {
    var drafts = new Drafts(storage);
    try {
      storage.names(FOLDER).forEach(name -> drafts.read(name, notices));
    } catch (ProblemException e) {
      notices.accept(e.problems().get(0).sentence());
    }
    return drafts;
  }

  public static Drafts restore(Storage storage, Snapshot snapshot) {
    var drafts = new Drafts(storage);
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
    texts.put(name, text);
    storage.write(name, text.getBytes(UTF_8));
  }

  public void drop(String name) {
    texts.remove(name);
    storage.delete(name);
  }

  private void read(String name, Consumer<String> notices) {
    try {
      storage.read(name).ifPresent(bytes -> texts.put(name, new String(bytes, UTF_8)));
    } catch (ProblemException e) {
      // The editor writes over no draft that it knows of and cannot open.
      texts.put(name, "");
      notices.accept(e.problems().get(0).sentence());
    }
  }
}
