package hotplate.qubi.save;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hashed part of a snapshot, but for the text of its levels. */
public final class GameState {
  /** What is on the screen. */
  public enum Screen {
    PLAY,
    LEVELS,
    EDITOR
  }

  public long tick;
  public Screen screen = Screen.PLAY;
  public @Nullable RoundState round;

  /** The block names of the tiles from other bundles that it cannot be restored without. */
  public List<String> tiles = List.of();
}
