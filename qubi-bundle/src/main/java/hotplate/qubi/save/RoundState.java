package hotplate.qubi.save;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.qubi.rules.Command;
import hotplate.qubi.rules.Cube;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One level being played. A move in progress is its command and the tick at which it began. */
public final class RoundState {
  /** Why the level is played, which decides what follows a win. */
  public enum Mode {
    /** The next level of its pack follows. */
    CAMPAIGN,
    /** It was named on the command line, by a code or by the date, and stays. */
    SINGLE,
    /** A new level is generated. */
    ENDLESS,
    /** It is being tried from the editor. */
    TRIAL
  }

  public Mode mode = Mode.SINGLE;

  /** Counts the levels of an endless run from 1. */
  public int number;

  /** A letter for each move; those after the first {@link #made} were undone. */
  public String moves = "";

  public int made;

  /** The cube before the first move and after each. */
  public List<Cube> trail = List.of();

  public List<Command> buffer = new ArrayList<>();
  public @Nullable Command acting;
  public long actingSinceTick;
  public boolean won;
  public long wonAtTick;

  /** The tick at which it followed a win, or 0. */
  public long arrivedAtTick;

  /** Whether a hint is on the screen. */
  public boolean hinted;

  /** Whether a hint has been given on this level, which costs the third star. */
  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  public boolean helped;

  /** Whether a board too large to play whole is seen whole. */
  public boolean overview = true;
}
