package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.fluid.Readings;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.bundle.Failures;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A recording.
 *
 * @param bundles the version of each bundle that made it
 * @param takes one for each time a game was started or loaded
 */
public record Replay(Map<String, String> bundles, List<Take> takes) {
  private static final String KIND = "replay";
  private static final int FORMAT = 1;

  /** Twenty-four hours. */
  private static final int MAX_TICKS = 24 * 3600 * Game.TICKS_PER_SECOND;

  /** An unbroken stretch of play. */
  public record Take(Launch launch, Snapshot start, List<Frame> frames) {}

  private record Manifest(String kind, int format, Map<String, String> bundles, List<Head> takes) {}

  private record Head(Launch launch, Archive.Parts start) {}

  /** Equal ticks in a row. An input or a reading that is absent is the one before, again. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Row(
      int ticks, @Nullable Input input, @Nullable List<String> readings, @Nullable String check) {}

  public static Replay read(Path file) {
    return read(file, new StateCodec());
  }

  static Replay read(Path file, StateCodec codec) {
    return Archive.read(
        file,
        codec,
        KIND,
        FORMAT,
        archive -> {
          Manifest manifest = archive.manifest(Manifest.class);
          var takes = new ArrayList<Take>();
          int room = MAX_TICKS;
          for (Head head : manifest.takes()) {
            String folder = takes.size() + "/";
            List<Frame> frames =
                expand(codec.read(archive.get(folder + "ticks.json"), Row[].class), room);
            room -= frames.size();
            takes.add(
                new Take(
                    Archive.checked(head.launch()),
                    archive.snapshot(folder + "state/", head.start()),
                    frames));
          }
          Archive.require(!takes.isEmpty() && !manifest.bundles().containsValue(null));
          return new Replay(new TreeMap<>(manifest.bundles()), takes);
        });
  }

  /** Refuses a place that will not take the file, before a whole game is played for nothing. */
  public static void requireWritable(Path file) {
    try {
      if (Files.isDirectory(file)) {
        throw new FileSystemException(file.toString(), null, "it is a folder");
      }
      Path folder = Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      Files.delete(Files.createTempFile(folder, ".", ".part"));
    } catch (IOException e) {
      throw Failures.unwritable(file, e);
    }
  }

  public void write(Path file) {
    var codec = new StateCodec();
    var archive = new Archive(codec);
    var heads = new ArrayList<Head>();
    for (Take take : takes) {
      String folder = heads.size() + "/";
      archive.put(folder + "ticks.json", codec.write(compress(take.frames())));
      heads.add(new Head(take.launch(), archive.put(folder + "state/", take.start())));
    }
    try {
      AtomicFiles.write(file, archive.zip(new Manifest(KIND, FORMAT, bundles, heads)));
    } catch (IOException e) {
      throw Failures.unwritable(file, e);
    }
  }

  private static List<Row> compress(List<Frame> frames) {
    var rows = new ArrayList<Row>();
    Input input = Input.NONE;
    Readings last = null;
    for (int from = 0, to; from < frames.size(); from = to) {
      Frame frame = frames.get(from);
      to = from + 1;
      while (to < frames.size() && frames.get(to).equals(frame)) {
        to++;
      }
      var readings = new ArrayList<String>();
      for (Readings each : frame.readings()) {
        readings.add(each.equals(last) ? "" : Base64.getEncoder().encodeToString(each.toBytes()));
        last = each;
      }
      rows.add(
          new Row(
              to - from,
              frame.input().equals(input) ? null : frame.input(),
              readings.isEmpty() ? null : readings,
              frame.check().isEmpty() ? null : frame.check()));
      input = frame.input();
    }
    return rows;
  }

  private static List<Frame> expand(Row[] rows, int room) {
    var frames = new ArrayList<Frame>();
    Input input = Input.NONE;
    Readings last = null;
    for (Row row : rows) {
      Objects.checkFromIndexSize(frames.size(), row.ticks(), room);
      input = row.input() == null ? input : checked(row.input());
      var readings = new ArrayList<Readings>();
      for (String each : Objects.requireNonNullElse(row.readings(), List.<String>of())) {
        last =
            each.isEmpty()
                ? requireNonNull(last)
                : Readings.fromBytes(Base64.getDecoder().decode(each));
        readings.add(last);
      }
      frames.addAll(
          Collections.nCopies(
              row.ticks(),
              new Frame(input, readings, Objects.requireNonNullElse(row.check(), ""))));
    }
    return frames;
  }

  private static Input checked(Input input) {
    requireNonNull(input.typed());
    requireNonNull(input.pointer().target());
    for (PlayerInput player : input.players()) {
      Archive.require(player.axes().values().stream().allMatch(Float::isFinite));
    }
    return input;
  }
}
