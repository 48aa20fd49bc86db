package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.words.Text;
import hotplate.host.history.BundleId;
import hotplate.host.history.Keyframe;
import hotplate.host.history.TickRows;
import hotplate.host.simulation.ContentListing;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.TickRecord;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes replays. One that is too long for a file goes on in {@code FILE.2}, {@code
 * FILE.3} and so on.
 */
public final class ReplayFiles {
  private static final String KIND = Text.mark("replay");
  private static final int FORMAT = 2;
  private static final String CONTENT = "content.json";

  /** Twenty-four hours. */
  private static final int MAX_TICKS = 24 * 3600 * Game.TICKS_PER_SECOND;

  /** Room for the manifest and the table of content. */
  private static final int INDEX_SHARE = 16;

  private record Manifest(
      String kind, int format, Map<String, String> bundles, List<Head> takes, boolean continues) {}

  /** Format 1 has no rules and no content. */
  private record Head(
      Launch launch,
      Archive.Parts start,
      @Nullable List<BundleId> rules,
      int content,
      boolean follows) {}

  private record Part(Replay replay, boolean continues) {}

  private final StateCodec codec;
  private final long takeBytes;

  public ReplayFiles() {
    this(new StateCodec(), Archive.MAX_BYTES - Archive.MAX_BYTES / INDEX_SHARE);
  }

  /** Takes the most that the takes of one file may come to. */
  ReplayFiles(StateCodec codec, long takeBytes) {
    this.codec = codec;
    this.takeBytes = takeBytes;
  }

  /**
   * The files of a recording, one at each call, and then none. A call throws {@link
   * ProblemException} if its file is missing or damaged.
   *
   * @param installed answers what the recording does not say of the packs
   */
  public Supplier<Optional<Replay>> read(Path file, Content installed) {
    return new Supplier<>() {
      private int number;
      private boolean continues = true;

      @Override
      public Optional<Replay> get() {
        if (!continues) {
          return Optional.empty();
        }
        Part part =
            Archive.read(
                partOf(file, ++number), codec, KIND, FORMAT, archive -> parse(archive, installed));
        continues = part.continues();
        return Optional.of(part.replay());
      }
    };
  }

  private Part parse(Archive archive, Content installed) {
    Manifest manifest = archive.manifest(Manifest.class);
    List<PinnedContent> contents =
        manifest.format() == 1
            ? List.of(PinnedContent.recorded(installed, PinnedContent.Answers.NONE))
            : codec
                .read(archive.get(CONTENT), ContentListing.class)
                .pin(number -> archive.find(contentEntry(number)), installed);
    var takes = new ArrayList<Replay.Take>();
    int room = MAX_TICKS;
    for (Head head : manifest.takes()) {
      String folder = takes.size() + "/";
      List<TickRecord> records =
          TickRows.read(archive.get(folder + "ticks.json"), codec, contents, room);
      room -= records.size();
      var start =
          new Keyframe(
              0,
              archive.state(folder, head.start()).withoutLocal(),
              contents.get(head.content()),
              Objects.requireNonNullElse(head.rules(), List.of()));
      takes.add(new Replay.Take(Archive.checked(head.launch()), start, records, head.follows()));
    }
    Archive.require(!takes.isEmpty() && !manifest.bundles().containsValue(null));
    return new Part(new Replay(new TreeMap<>(manifest.bundles()), takes), manifest.continues());
  }

  /** Refuses a place that will not take the file, before a whole game is played for nothing. */
  public static void requireWritable(Path file) {
    try {
      if (Files.isDirectory(file)) {
        throw new FileSystemException(file.toString(), null, "it is a folder");
      }
      Path folder = Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      Files.delete(Files.createTempFile(folder, ".", ".probe"));
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
  }

  /**
   * Writes a recording, and returns its files.
   *
   * @throws ProblemException if the disk refuses, or one take alone is too large; the files before
   *     that take then play to their end
   */
  public List<Path> write(Replay replay, Path file) {
    var written = new ArrayList<Path>();
    for (List<Replay.Take> left = replay.takes(); !left.isEmpty(); ) {
      Path part = partOf(file, written.size() + 1);
      var packer = new Packer();
      int fitting = packer.addWhileFitting(left);
      if (fitting == 0) {
        throw new ProblemException(
            new Problem(
                part.toString(),
                0,
                "this is not written, since a replay's file may hold 512 MB at most",
                "the game's author must make its snapshot smaller"));
      }
      if (fitting < left.size()) {
        packer = new Packer();
        packer.addWhileFitting(left.subList(0, fitting));
      }
      left = left.subList(fitting, left.size());
      boolean continues = !left.isEmpty() && new Packer().addWhileFitting(left.subList(0, 1)) == 1;
      try {
        AtomicFiles.write(part, packer.zip(replay.bundles(), continues));
      } catch (IOException e) {
        throw FileProblems.unwritable(part, e);
      }
      written.add(part);
    }
    return written;
  }

  private static String contentEntry(int number) {
    return "content/" + number;
  }

  private static Path partOf(Path file, int number) {
    return number == 1 ? file : file.resolveSibling(file.getFileName() + "." + number);
  }

  /** Fills one file. */
  private final class Packer {
    private final Archive archive = new Archive(codec);
    private final ContentListing.Builder contents =
        new ContentListing.Builder(
            (file, number) ->
                file.bytesRead().ifPresent(bytes -> archive.put(contentEntry(number), bytes)));
    private final List<Head> heads = new ArrayList<>();

    /** Returns how many fit. If not all do, it has taken one too many, and is of no more use. */
    int addWhileFitting(List<Replay.Take> takes) {
      long ticks = 0;
      for (Replay.Take take : takes) {
        String folder = heads.size() + "/";
        Keyframe start = take.start();
        int content = contents.add(start.content());
        archive.put(folder + "ticks.json", TickRows.write(take.records(), codec, contents::add));
        Archive.Parts parts = archive.put(folder, start.state().withoutLocal());
        ticks += take.records().size();
        if (archive.byteCount() > takeBytes || ticks > MAX_TICKS) {
          break;
        }
        heads.add(new Head(take.launch(), parts, start.rules(), content, take.follows()));
      }
      return heads.size();
    }

    byte[] zip(Map<String, String> bundles, boolean continues) {
      archive.put(CONTENT, codec.write(contents.build()));
      archive.putManifest(new Manifest(KIND, FORMAT, bundles, heads, continues));
      return archive.zip();
    }
  }
}
