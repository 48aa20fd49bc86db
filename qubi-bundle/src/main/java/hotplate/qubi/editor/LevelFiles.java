package hotplate.qubi.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.content.ContentFile;
import hotplate.api.game.GameContext;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Destination;
import hotplate.qubi.save.Drafts;
import hotplate.qubi.save.Edit;
import hotplate.qubi.save.EditorState;
import hotplate.qubi.save.OwnFiles;
import hotplate.qubi.save.OwnPack;
import hotplate.qubi.save.Progress;
import hotplate.qubi.share.LevelCode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** Opens levels for the editor, saves them, and keeps what is unsaved. */
public final class LevelFiles {
  private static final int LONGEST_STEM = 40;

  private final GameContext context;
  private final TileKinds kinds;
  private final OwnFiles files;
  private final Drafts drafts;
  private final OwnPack ownPack;
  private final Path packs;

  /** Takes the folder in which the player's packs are installed. */
  public LevelFiles(
      GameContext context,
      TileKinds kinds,
      OwnFiles files,
      Drafts drafts,
      OwnPack ownPack,
      Path packs) {
    this.context = context;
    this.kinds = kinds;
    this.files = files;
    this.drafts = drafts;
    this.ownPack = ownPack;
    this.packs = packs;
  }

  /** Opens a new level. */
  public Editor openNew() {
    return open("", blank("My level"), new Destination());
  }

  /**
   * Opens what {@code qubi edit} names: a level, or a file that is yet to be made.
   *
   * @throws ProblemException if it is faulty
   */
  public Editor open(String named, Catalogue catalogue) {
    if (catalogue.find(named).isPresent() || Catalogue.isId(named)) {
      return open(catalogue.resolve(named));
    }
    Path path = Catalogue.path(named).toAbsolutePath().normalize();
    if (!Files.notExists(path)) {
      return open(catalogue.resolve(named));
    }
    var destination = new Destination();
    destination.file = path.toString();
    return open(destination.file, blank(stemOf(path)), destination);
  }

  /**
   * Opens a level. One from somebody else's pack is saved as a copy.
   *
   * @throws ProblemException if it is faulty
   */
  public Editor open(Entry entry) {
    var destination = new Destination();
    ContentFile file = entry.file();
    String text = entry.text().get();
    Level level = text.isBlank() ? blank(entry.stem()) : entry.read(kinds);
    if (file != null && (file.pack().isEmpty() || isOwn(file.pack()))) {
      destination.file =
          file.pack().isEmpty()
              ? file.id()
              : packs.resolve(file.pack()).resolve(file.path()).toString();
      destination.written = true;
    } else {
      destination.borrowed = Progress.key(level);
    }
    destination.comments = LevelWriter.comments(text);
    return open(entry.id(), level, destination);
  }

  /** Opens a level that has no file, such as one from a code. */
  public Editor open(Level level) {
    var destination = new Destination();
    destination.borrowed = Progress.key(level);
    return open(destination.borrowed, level, destination);
  }

  /** Goes on with an editor from a snapshot. */
  public Editor restore(EditorState state, Destination destination) {
    return new Editor(state, destination, this, kinds, cue -> context.audio().play(cue.sound()));
  }

  /** Writes the level's file and drops its draft; false, with a notice, if the disk refuses. */
  boolean save(Level level, Destination destination) {
    try {
      boolean isNew = !destination.named;
      Path file = destination.file.isEmpty() ? newFile(level) : Path.of(destination.file);
      String text = destination.comments + LevelWriter.write(level);
      files.export(file, text.getBytes(UTF_8));
      destination.file = files.isOpen() ? file.toString() : "";
      destination.named = true;
      destination.written = true;
      destination.savedHash = hash(level);
      context.notice(
          files.isOpen()
              ? Text.of("Saved as {0}.", file.toString())
              : Text.of("Only the machine that began this game saves the level."));
      keepDraft(level, destination);
      if (isNew) {
        // Further work belongs to the level just made, and not to the one that it began from.
        destination.draft = Drafts.nameFor(ownPack.id() + ":" + stemOf(file));
      }
      return true;
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
      return false;
    }
  }

  /** Keeps the level as a draft, or drops its draft if it is as it was saved. */
  void keepDraft(Level level, Destination destination) {
    try {
      if (hash(level).equals(destination.savedHash)) {
        drafts.drop(destination.draft);
      } else {
        drafts.keep(destination.draft, LevelWriter.write(level));
      }
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  void notice(Text sentence) {
    context.notice(sentence);
  }

  void share(Level level) {
    LevelCode.copy(level, context);
  }

  static String hash(Level level) {
    return UUID.nameUUIDFromBytes(LevelWriter.write(level).getBytes(UTF_8)).toString();
  }

  private Editor open(String source, Level level, Destination destination) {
    var state = new EditorState();
    state.opened = LevelWriter.write(level);
    state.cursor = level.start();
    state.centre = level.start();
    state.tool = Tool.BASIC.indexOf(Tool.OBSTACLE);
    destination.named = !destination.file.isEmpty();
    if (!files.isOpen()) {
      destination.file = "";
    }
    destination.savedHash = hash(level);
    destination.draft = Drafts.nameFor(source);
    // A draft that cannot be read, for want of a tile, is left alone and another is begun.
    while (!resume(state, destination.draft)) {
      destination.draft = Drafts.nameFor(destination.draft);
    }
    level.specials().forEach(special -> state.tiles.add(special.kind().block()));
    return restore(state, destination);
  }

  /** Applies a draft, if there is one. False if its name is unusable and the next must be tried. */
  private boolean resume(EditorState state, String draft) {
    Optional<String> text = drafts.find(draft);
    if (text.isEmpty()) {
      return drafts.find(Drafts.nameFor(draft)).isEmpty();
    }
    try {
      LevelReader.read(context.storage().location(draft).toString(), text.get(), kinds);
    } catch (ProblemException e) {
      context.notice(
          Text.of(
              "Unsaved work is kept, but cannot be opened. {0}", e.problems().get(0).sentence()));
      return false;
    }
    state.edits.add(new Edit(Edit.Kind.REPLACE, 0, 0, text.get(), false));
    state.applied = 1;
    context.notice(Text.of("Your unsaved work is back. Undo puts it aside."));
    return true;
  }

  private boolean isOwn(String pack) {
    return pack.equals(OwnPack.SHARED_ID)
        || pack.equals(ownPack.id())
        || ownPack.localId().filter(pack::equals).isPresent();
  }

  private Path newFile(Level level) {
    String id = ownPack.claim();
    Path pack = packs.resolve(id);
    if (!exists(pack.resolve("pack.toml"))) {
      files.export(pack.resolve("pack.toml"), OwnPack.manifest(id).getBytes(UTF_8));
    }
    String stem = level.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    stem = stem.substring(0, Math.min(LONGEST_STEM, stem.length())).replaceAll("^-|-$", "");
    // Windows keeps a few short names, such as con, for its devices.
    stem = stem.isEmpty() || stem.matches("con|prn|aux|nul|(com|lpt)[0-9]") ? "level" : stem;
    Path file = pack.resolve("qubi").resolve(stem + ".level");
    for (int copy = 2; isTaken(file); copy++) {
      file = file.resolveSibling(stem + "-" + copy + ".level");
    }
    return file;
  }

  /** Asks the content service and not the disk, so that a replay gets the same answer. */
  private boolean isTaken(Path file) {
    // The pack may be switched off, or the file too new to be listed.
    return context.content().find(ownPack.id() + ":qubi/" + file.getFileName()).isPresent()
        || exists(file);
  }

  private boolean exists(Path file) {
    try {
      context.content().open(file);
      return true;
    } catch (ProblemException missing) {
      return false;
    }
  }

  private static String stemOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.level$", "");
  }

  private static Level blank(String name) {
    return MutableLevel.blank(9, 7).name(name).level();
  }
}
