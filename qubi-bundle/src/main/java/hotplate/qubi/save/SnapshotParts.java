package hotplate.qubi.save;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.format.LevelWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.LongStream;

/**
 * Reads the JSON parts of a snapshot. Each method throws {@link ProblemException} if its part is
 * missing, or holds what no game could have written.
 */
public final class SnapshotParts {
  /** Far beyond any play, and far enough from overflow for sums with them. */
  private static final long MOST_TICKS = 1L << 53;

  private static final int MOST_ENDLESS_LEVELS = 1 << 29;

  private final JsonFactory json = new JsonFactory();
  private final Snapshot snapshot;
  private final StateCodec codec;

  public SnapshotParts(Snapshot snapshot, StateCodec codec) {
    this.snapshot = snapshot;
    this.codec = codec;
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
            && LongStream.of(round.actingSinceTick, round.wonAtTick, round.arrivedAtTick)
                .allMatch(tick -> tick >= 0 && tick <= state.tick),
        "its ticks are out of order");
    require(
        round.number >= 0 && round.number <= MOST_ENDLESS_LEVELS,
        "no endless run has a level " + round.number);
    require(
        !hasEditor()
            || (state.screen != GameState.Screen.LEVELS && round.mode == RoundState.Mode.TRIAL),
        "its editor is open under another screen");
    return state;
  }

  public Origin origin() {
    return read("origin", Origin.class);
  }

  public BrowserState list() {
    return read("list", BrowserState.class);
  }

  public boolean hasEditor() {
    return snapshot.names().contains("editor");
  }

  public EditorState editor() {
    return read("editor", EditorState.class);
  }

  public Destination destination() {
    Destination destination = read("destination", Destination.class);
    require(Drafts.isName(destination.draft), "its editor's draft has no draft's name");
    require(isPath(destination.file), "its editor's file has no file's name");
    require(
        destination.comments.equals(LevelWriter.comments(destination.comments)),
        "its editor's comments are no comments");
    return destination;
  }

  /** Looks for nulls in the part as written again, where a record's missing fields show too. */
  private <T> T read(String part, Class<T> type) {
    T state = codec.read(snapshot.part(part), type);
    try (JsonParser parser = json.createParser(codec.write(state))) {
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
