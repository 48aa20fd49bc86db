package hotplate.qubi.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * The id of the pack that takes the player's new levels. It is made by chance, once, so a friend's
 * pack can be installed beside it.
 */
public final class OwnPack {
  /** The id that everybody's pack had in 1.0.0. Its levels are still saved in place. */
  public static final String SHARED_ID = "my-levels";

  private static final String NAME = "own-pack";
  private static final Pattern ID = Pattern.compile(SHARED_ID + "-[a-z0-9]{6}");
  private static final long SUFFIXES = 36L * 36 * 36 * 36 * 36 * 36;

  private final OwnFiles files;
  private final String id;
  private final boolean begunHere;

  private OwnPack(OwnFiles files, String id, boolean begunHere) {
    this.files = files;
    this.id = id;
    this.begunHere = begunHere;
  }

  public static OwnPack start(OwnFiles files) {
    return new OwnPack(files, stored(files).orElseGet(OwnPack::newId), true);
  }

  public static OwnPack restore(OwnFiles files, Snapshot snapshot) {
    Optional<String> id = stored(files).or(() -> snapshot.find(NAME).flatMap(OwnPack::parse));
    return new OwnPack(files, id.orElseGet(OwnPack::newId), files.isOpen());
  }

  public void addTo(Snapshot.Builder snapshot) {
    snapshot.aside(NAME, id.getBytes(UTF_8));
  }

  /**
   * The id on the machine that began the game. Drafts are named by it, so that all machines agree.
   */
  public String id() {
    return id;
  }

  /** The id on this machine, if it has one yet. */
  public Optional<String> localId() {
    return stored(files).or(() -> begunHere ? Optional.of(id) : Optional.empty());
  }

  /** The id on this machine, which is kept from now on. */
  public String claim() {
    String local = localId().orElseGet(OwnPack::newId);
    if (stored(files).isEmpty()) {
      files.write(NAME, local.getBytes(UTF_8));
    }
    return local;
  }

  /** The {@code pack.toml} of the pack with an id. */
  public static String manifest(String id) {
    return "id = \"%s\"\nname = \"My levels (%s)\"\nversion = \"1.0.0\"\n"
        .formatted(id, id.substring(SHARED_ID.length() + 1));
  }

  private static Optional<String> stored(OwnFiles files) {
    try {
      return files.read(NAME).flatMap(OwnPack::parse);
    } catch (ProblemException unreadable) {
      // New levels then go into a new pack, and those in the old one still play.
      return Optional.empty();
    }
  }

  private static Optional<String> parse(byte[] bytes) {
    return Optional.of(new String(bytes, UTF_8).strip()).filter(ID.asMatchPredicate());
  }

  private static String newId() {
    long suffix = SUFFIXES + new SplittableRandom().nextLong(SUFFIXES);
    return SHARED_ID + "-" + Long.toString(suffix, 36).substring(1);
  }
}
