package hotplate.qubi.save;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/**
 * The part of a snapshot that every screen has. The list and the editor have parts of their own.
 */
public final class GameState {
  /** What is on the screen. */
  public enum Screen {
    PLAY,
    LEVELS,
    EDITOR,
    ENDING
  }

  public long tick;
  public Screen screen = Screen.PLAY;
  public RoundState round = new RoundState();

  /** The block names of the tiles from other bundles that it cannot be restored without. */
  public List<String> tiles = List.of();

  // Fields that version 3 added are left out while unused, so that such a game is still a version
  // 1.

  /** Whether the key has switched the ghosts from what each machine's setting says. */
  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  public boolean ghostsSwitched;

  /** Likewise the view from above. */
  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  public boolean aboveSwitched;

  /** The tick at which the ending began, while it is shown. */
  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  public long endingSinceTick;
}
