package hotplate.qubi.save;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.ProblemException;
import hotplate.kit.save.StateFormat;
import hotplate.qubi.format.LevelWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The JSON parts of a snapshot. Each method that reads one throws {@link ProblemException} if its
 * part is missing, or holds what no game could have written.
 */
public final class SnapshotParts {
  /** Far beyond any play, and far enough from overflow for sums with them. */
  private static final long MOST_TICKS = 1L << 53;

  private static final int MOST_ENDLESS_LEVELS = 1 << 29;

  private static final String NUDGE = "nudge";
  private static final String LEVEL_PATH = "level-path";
  private static final String EDITOR_PATH = "editor-path";

  private final JsonFactory json = new JsonFactory();
  private final Snapshot snapshot;
  private final StateFormat<GameState> format;

  public SnapshotParts(Snapshot snapshot, StateFormat<GameState> format) {
    this.snapshot = snapshot;
    this.format = format;
  }

  /**
   * Version 1 had the paths in the parts "origin" and "destination". Version 2 has local parts.
   * Version 3 adds the ending, the entering of a code, the cost of a hint, the aids to planning,
   * and qubi's own pieces.
   */
  public static StateFormat<GameState> newFormat() {
    return StateFormat.of(3, "game", GameState.class);
  }

  /**
   * The earliest version that holds a game whole, so that an older build can be swapped in where
   * that loses nothing.
   */
  public static int version(
      GameState state, Origin origin, @Nullable Destination destination, boolean needsLatest) {
    if (needsLatest
        || state.screen == GameState.Screen.ENDING
        || state.round.helped
        || state.ghostsSwitched
        || state.aboveSwitched) {
      return 3;
    }
    return origin.loose || (destination != null && destination.named) ? 2 : 1;
  }

  /** Adds an origin, with a loose file's path in a local part. */
  public static void add(Origin origin, Snapshot.Builder snapshot, StateCodec codec) {
    snapshot.aside("origin", codec.write(origin.withoutPath()));
    if (origin.loose && !origin.file.isEmpty()) {
      snapshot.local(LEVEL_PATH, codec.write(origin.file));
    }
  }

  /** Adds a destination, with its file's path in a local part. */
  public static void add(Destination destination, Snapshot.Builder snapshot, StateCodec codec) {
    snapshot.aside("destination", codec.write(destination.withoutPath()));
    if (!destination.file.isEmpty()) {
      snapshot.local(EDITOR_PATH, codec.write(destination.file));
    }
  }

  public static void add(Nudge nudge, Snapshot.Builder snapshot, StateCodec codec) {
    snapshot.aside(NUDGE, codec.write(nudge));
  }

  public static ProblemException damaged(String detail) {
    return new ProblemException(
        "the game's state is damaged (" + detail + ")", "load an earlier save");
  }

  public GameState game() {
    GameState state = read("game", GameState.class);
    RoundState round = state.round;
    require(
        state.tick <= MOST_TICKS
            && LongStream.of(
                    round.actingSinceTick,
                    round.wonAtTick,
                    round.arrivedAtTick,
                    state.endingSinceTick)
                .allMatch(tick -> tick >= 0 && tick <= state.tick),
        "its ticks are out of order");
    require(
        round.number >= 0 && round.number <= MOST_ENDLESS_LEVELS,
        "no endless run has a level " + round.number);
    require(
        !hasEditor()
            || (state.screen != GameState.Screen.LEVELS
                && state.screen != GameState.Screen.ENDING
                && round.mode == RoundState.Mode.TRIAL),
        "its editor is open under another screen");
    return state;
  }

  public Origin origin() {
    Origin origin = read("origin", Origin.class);
    if (snapshot.version() > 1 && origin.loose) {
      origin.file = localPath(LEVEL_PATH);
      origin.id = origin.file;
    }
    return origin;
  }

  /** The lean that was being shown at the snapshot's tick, if any. */
  public Optional<Nudge> nudge(long tick) {
    return snapshot.names().contains(NUDGE)
        ? Optional.of(read(NUDGE, Nudge.class))
            .filter(nudge -> nudge.tick() >= 0 && nudge.tick() <= tick)
        : Optional.empty();
  }

  public BrowserState list() {
    return read("list", BrowserState.class);
  }

  public boolean hasEditor() {
    return snapshot.names().contains("editor");
  }

  public EditorState editor() {
    EditorState state = read("editor", EditorState.class);
    // A list that is left out when empty is also left out when null.
    require(Objects.nonNull(state.variants), "editor/variants has no value");
    return state;
  }

  public Destination destination() {
    Destination destination = read("destination", Destination.class);
    require(
        isPath(destination.file) && isPath(localPath(EDITOR_PATH)),
        "its editor's file has no file's name");
    if (snapshot.version() > 1) {
      destination.file = localPath(EDITOR_PATH);
      destination.written &= !destination.file.isEmpty();
    } else {
      destination.named = !destination.file.isEmpty();
    }
    require(Drafts.isName(destination.draft), "its editor's draft has no draft's name");

    require(
        destination.comments.equals(LevelWriter.comments(destination.comments)),
        "its editor's comments are no comments");
    return destination;
  }

  /** Empty if the snapshot is from a replay or another machine. */
  private String localPath(String part) {
    return snapshot.isLocal(part) ? format.read(snapshot, part, String.class) : "";
  }

  /** Looks for nulls in the part as written again, where a record's missing fields show too. */
  private <T> T read(String part, Class<T> type) {
    T state = format.read(snapshot, part, type);
    try (JsonParser parser = json.createParser(format.codec().write(state))) {
      while (parser.nextToken() != null) {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
          String place = part + parser.getParsingContext().pathAsPointer();
          require(
              place.equals("game/round/acting") || place.equals("editor/typing"),
              place + " has no value");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return state;
  }

  private static boolean isPath(String file) {
    try {
      return file.isEmpty() || Path.of(file).getFileName() != null;
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw damaged(otherwise);
    }
  }
}
