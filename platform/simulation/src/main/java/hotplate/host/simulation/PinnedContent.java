package hotplate.host.simulation;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The content as a game sees it from one reload to the next. Each question is put to the installed
 * content once, and keeps its answer, so ticks that are played again read what they read the first
 * time. Any thread may use it.
 */
public final class PinnedContent {
  /** Where content comes from. */
  public enum Mode {
    /** It follows the installed content, and loose files are opened on request. */
    LIVE,
    /** It follows the installed content, and no path is opened. */
    PACKS_ONLY,
    /** It changes only as tick records say, and no path is opened. */
    RECORDED
  }

  /**
   * The answers given so far.
   *
   * @param opened loose files, by the path that the game gave
   */
  public record Answers(
      long revision,
      Map<String, List<PinnedFile>> folders,
      Map<String, Optional<PinnedFile>> found,
      Map<String, PinnedFile> opened,
      Map<String, String> packNames) {
    public static final Answers NONE = new Answers(0, Map.of(), Map.of(), Map.of(), Map.of());
  }

  private final Content installed;
  private final Mode mode;
  private final long revision;
  private final long installedRevision;
  private final Map<String, PinnedFile> opened;
  private final Map<String, List<PinnedFile>> folders;
  private final Map<String, Optional<PinnedFile>> found;
  private final Map<String, String> packNames;
  private final Map<PinnedFile.Header, PinnedFile> known = new ConcurrentHashMap<>();

  private PinnedContent(Content installed, Mode mode, long installedRevision, Answers answers) {
    this.installed = installed;
    this.mode = mode;
    this.installedRevision = installedRevision;
    revision = answers.revision();
    opened = Map.copyOf(answers.opened());
    folders = new ConcurrentHashMap<>(answers.folders());
    found = new ConcurrentHashMap<>(answers.found());
    packNames = new ConcurrentHashMap<>(answers.packNames());
    folders.values().forEach(files -> files.forEach(file -> known.put(file.header(), file)));
    found.values().forEach(each -> each.ifPresent(file -> known.put(file.header(), file)));
  }

  /** Pins the installed content as it is now. */
  public static PinnedContent of(Content installed, Mode mode) {
    return new PinnedContent(installed, mode, installed.revision(), Answers.NONE);
  }

  /** A recording's content. What the recording was never asked comes from the installed packs. */
  public static PinnedContent recorded(Content installed, Answers answers) {
    return new PinnedContent(installed, Mode.RECORDED, 0, answers);
  }

  /** A recording's loose files, beside the packs as they are installed now. */
  public PinnedContent withInstalledPacks() {
    return recorded(installed, new Answers(revision, Map.of(), Map.of(), opened, Map.of()));
  }

  public Mode mode() {
    return mode;
  }

  /** What {@link Content#revision} gives the game. */
  public long revision() {
    return revision;
  }

  public Answers answers() {
    return new Answers(
        revision,
        new TreeMap<>(folders),
        new TreeMap<>(found),
        new TreeMap<>(opened),
        new TreeMap<>(packNames));
  }

  /** A number that grows when a question is answered, or a file read, for the first time. */
  public long answerCount() {
    long count = (long) folders.size() + found.size() + packNames.size();
    for (PinnedFile file : known.values()) {
      count += file.bytesRead().isPresent() ? 1 : 0;
    }
    return count;
  }

  /** This, or its successor if the installed content has changed. Cheap enough for each tick. */
  public PinnedContent refreshed() {
    long now = mode == Mode.RECORDED ? installedRevision : installed.revision();
    if (now == installedRevision) {
      return this;
    }
    var loose = new HashMap<>(opened);
    loose.replaceAll(
        (path, before) ->
            installed
                .find(before.id())
                .filter(file -> file.stamp() != before.stamp())
                .map(PinnedContent::copyOf)
                .orElse(before));
    var next =
        new PinnedContent(
            installed, mode, now, new Answers(revision + 1, Map.of(), Map.of(), loose, Map.of()));
    // Files that have not changed are shared, and those that have gone are forgotten.
    next.known.putAll(known);
    var kept = new HashSet<PinnedFile>();
    folders.keySet().forEach(folder -> kept.addAll(next.files(folder)));
    found.keySet().forEach(id -> next.find(id).ifPresent(kept::add));
    packNames.keySet().forEach(next::packName);
    next.known.values().retainAll(kept);
    return next;
  }

  List<PinnedFile> files(String folder) {
    return folders.computeIfAbsent(
        folder, unused -> installed.files(folder).stream().map(this::pin).toList());
  }

  Optional<PinnedFile> find(String id) {
    for (PinnedFile loose : opened.values()) {
      if (loose.id().equals(id)) {
        return Optional.of(loose);
      }
    }
    return found.computeIfAbsent(
        id,
        unused ->
            listed(id)
                .or(
                    () ->
                        installed.find(id).filter(file -> !file.pack().isEmpty()).map(this::pin)));
  }

  private Optional<PinnedFile> listed(String id) {
    return folders.values().stream()
        .flatMap(List::stream)
        .filter(file -> file.id().equals(id))
        .findFirst();
  }

  String packName(String pack) {
    return packNames.computeIfAbsent(pack, installed::packName);
  }

  /** The loose file that was opened by this path, or that has it as its id. */
  Optional<PinnedFile> opened(Path file) {
    String path = file.toString();
    return Optional.ofNullable(opened.get(path))
        .or(() -> opened.values().stream().filter(each -> each.id().equals(path)).findFirst());
  }

  /**
   * This content with a loose file in it, where the mode allows that.
   *
   * @throws ProblemException if the file cannot be read
   */
  PinnedContent opening(Path file) {
    if (mode != Mode.LIVE || opened(file).isPresent()) {
      return this;
    }
    boolean upToDate = installed.revision() == installedRevision;
    PinnedFile read = copyOf(installed.open(file));
    var loose = new HashMap<>(opened);
    loose.put(file.toString(), find(read.id()).orElse(read));
    return new PinnedContent(
        installed,
        mode,
        upToDate ? installed.revision() : installedRevision,
        new Answers(revision, folders, found, loose, packNames));
  }

  private PinnedFile pin(ContentFile file) {
    return known.computeIfAbsent(
        PinnedFile.Header.of(file), header -> PinnedFile.unread(header, installed));
  }

  private static PinnedFile copyOf(ContentFile loose) {
    return PinnedFile.of(PinnedFile.Header.of(loose), loose.bytes());
  }
}
