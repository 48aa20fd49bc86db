package hotplate.qubi.save;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.ui.Focus;
import hotplate.api.ui.TextField;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The editor: the level that it opened, every change since, and the player's place. */
public final class EditorState {
  public String opened = "";

  /** Those after the first {@link #applied} were undone. */
  public List<Edit> edits = new ArrayList<>();

  public int applied;

  /** The block names of all tiles from other bundles that any step of the history has. */
  public SortedSet<String> tiles = new TreeSet<>();

  public Tile cursor = new Tile(0, 0);

  /** On a large board, the middle of the part in view. */
  public Tile centre = new Tile(0, 0);

  public int tool;

  /** For some families of pieces, the one that their tool lays. */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public List<Piece> variants = new ArrayList<>();

  /** Whether the stroke under way has changed anything yet. */
  public boolean stroking;

  /** Whether the button that paints went down on the board, and is still down. */
  public boolean brushDown;

  /** Ticks until the latest change is stored as a draft; 0 if none is waiting. */
  public int ticksUntilShelved;

  public int heldTicks;
  public Focus panel = new Focus();
  public boolean inPanel;

  /** The name as typed so far in a snapshot of 1.0.0; the editor moves it to {@link #naming}. */
  public @Nullable String typing;

  /** Null unless the name is being typed, and then left out, which keeps the digests of 1.0.0. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public @Nullable TextField naming;

  /** Whether leaving goes to the list of levels, and not to the menu. */
  public boolean fromList;
}
