package hotplate.qubi.play;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.game.GameContext;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Origin;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Notices when the file of the level being played is saved. */
public final class LevelWatch {
  private final Content content;
  private final TileKinds kinds;
  private final Origin origin;
  private final Consumer<Text> notices;
  private Optional<String> launched;
  private OptionalLong seenRevision = OptionalLong.empty();
  private boolean missing;

  public LevelWatch(GameContext context, TileKinds kinds, Origin origin) {
    this.content = context.content();
    this.kinds = kinds;
    this.origin = origin;
    this.notices = context::notice;
    launched = context.launch().option("level");
  }

  /** The origin of a level as its file is now. */
  public static Origin originOf(Entry entry, String place) {
    var origin = new Origin();
    origin.id = entry.id();
    origin.stem = entry.stem();
    origin.tip = entry.tip();
    origin.place = place;
    if (entry.file() != null) {
      origin.file = entry.file().id();
      origin.loose = entry.file().pack().isEmpty();
      origin.checksum = checksum(entry.file());
    }
    return origin;
  }

  public Origin origin() {
    return origin;
  }

  /** The level, if its file has changed. A faulty or missing file is a notice, and play goes on. */
  public Optional<Level> poll() {
    if (origin.loose && origin.file.isEmpty()) {
      openLaunchedFile();
    }
    if (origin.file.isEmpty() || seenRevision.equals(OptionalLong.of(content.revision()))) {
      return Optional.empty();
    }
    seenRevision = OptionalLong.of(content.revision());
    try {
      Optional<ContentFile> file = find();
      if (file.isEmpty() && !missing) {
        notices.accept(
            Text.of(
                "{0} is no longer there; you can finish it, and its stars are kept.", origin.id));
      }
      missing = file.isEmpty();
      if (missing || checksum(file.get()) == origin.checksum) {
        return Optional.empty();
      }
      origin.checksum = checksum(file.get());
      return Optional.of(Entry.of(file.get()).read(kinds));
    } catch (ProblemException e) {
      notices.accept(Text.verbatim(e.problems().get(0).sentence()));
      return Optional.empty();
    }
  }

  /** With no path in the snapshot, a replay follows the recorded edits of the launch's file. */
  private void openLaunchedFile() {
    try {
      launched.ifPresent(
          named -> {
            origin.file = content.open(Catalogue.path(named)).id();
            origin.id = origin.file;
          });
    } catch (ProblemException notOnThisMachine) {
      // The level in the snapshot is played as it is.
    }
    launched = Optional.empty();
  }

  /** After a restart nobody watches a loose file, until it is opened again. */
  private Optional<ContentFile> find() {
    Optional<ContentFile> file = content.find(origin.file);
    try {
      return file.isEmpty() && origin.loose
          ? Optional.of(content.open(Catalogue.path(origin.file)))
          : file;
    } catch (ProblemException gone) {
      return Optional.empty();
    }
  }

  private static long checksum(ContentFile file) {
    var crc = new CRC32();
    crc.update(file.bytes());
    return crc.getValue();
  }
}
