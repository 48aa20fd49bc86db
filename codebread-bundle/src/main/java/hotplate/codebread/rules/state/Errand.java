package hotplate.codebread.rules.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a computer crewmate has set out to do. Others read it, so as not to do the same. */
public final class Errand {
  /** What it serves. */
  public enum Purpose {
    REST,
    BREATHE,
    RESCUE,
    FIGHT_FIRE,
    PATCH,
    SERVE,
    COOK,
    FARM,
    TIDY,
    SUPPLY,
    AIR
  }

  public Purpose purpose = Purpose.REST;

  /** What to do on arriving; none to just stand there. */
  public @Nullable Verb verb;

  /** A button to press where it stands, once it has turned to the place; in place of a verb. */
  public Command.@Nullable Press press;

  /** The id of what it is done to, or 0. */
  public int target;

  /** The menu entry to choose, or the item to have selected; or empty. */
  public String choice = "";

  /** The id of an item to put down before anything else, or 0. */
  public int drop;

  /** The id of the order, breach, fire or pot that this is in aid of, or 0. */
  public int cause;

  /** Where the target is, in metres. */
  public float x;

  public float y;

  /** The tiles still to be crossed, each as row times columns plus column. */
  public List<Integer> route = new ArrayList<>();

  /** Ticks spent beside the target without getting it done. */
  public int stalledTicks;

  /** Whether its button has been pressed, so that it waits for the next plan. */
  public boolean done;
}
