package hotplate.qubi.save;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hashed part of a snapshot, but for the level being played. */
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
  public BrowserState browser = new BrowserState();

  /** Null unless the editor is open, or its level is being tried. */
  public @Nullable EditorState editor;

  /** The block names of the tiles from other bundles that it cannot be restored without. */
  public List<String> tiles = List.of();
}
