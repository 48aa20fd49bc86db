package hotplate.qubi.save;

import java.util.List;

/**
 * The part of a snapshot that every screen has. The list and the editor have parts of their own.
 */
public final class GameState {
  /** What is on the screen. */
  public enum Screen {
    PLAY,
    LEVELS,
    EDITOR
  }

  public long tick;
  public Screen screen = Screen.PLAY;
  public RoundState round = new RoundState();

  /** The block names of the tiles from other bundles that it cannot be restored without. */
  public List<String> tiles = List.of();
}
