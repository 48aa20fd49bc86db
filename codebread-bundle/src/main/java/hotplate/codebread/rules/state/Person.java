package hotplate.codebread.rules.state;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import hotplate.codebread.rules.catalog.Traits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member of the crew, steered by a player or by the computer. The task and the errand are stored
 * under names that release 1.0.0 skips, since they may hold verbs that it could not read.
 */
public final class Person extends Body {
  public static final float RADIUS_METRES = 0.32f;

  /** What {@link #player} is for a computer crewmate. */
  public static final int COMPUTER = -1;

  private static final List<String> NAMES = List.of("Basil", "Olive", "Pepper", "Sage");

  /** Their place in the crew, 0 to 3, which gives their name and colour. */
  public int seat;

  /** Their player, counted from 0. */
  public int player = COMPUTER;

  /** A unit vector. */
  public float facingX;

  public float facingY = 1;

  /** Metres walked in all, which paces the legs. */
  public float walkedMetres;

  /** Whether they walked in the last tick. */
  public boolean walking;

  /** Whether the air where they stand is running short. */
  public boolean warned;

  /** Whether smoke is slowing them down. */
  public boolean choking;

  public boolean fainted;

  /** The tick at which they last fainted or got up; 0 if they never have. */
  public int postureTick;

  /** The id of the fainted person whom they are pulling along, or 0. */
  public int dragging;

  public Inventory inventory = new Inventory();

  /** Work that keeps them standing for a moment. */
  @JsonProperty("work")
  @JsonAlias("task")
  public @Nullable Task task;

  /** The id of the door, prop or crewmate whose menu they have open, or 0. */
  public int menuOwner;

  /** Their own cursor in that menu. */
  public int cursor;

  /** A computer crewmate's plan. */
  @JsonProperty("plan")
  @JsonAlias("errand")
  public @Nullable Errand errand;

  /** What a computer crewmate has been told to do. */
  public Duty duty = Duty.ANY;

  /** The id of the person who told them, or 0. */
  public int leader;

  /** The id of the order that a computer crewmate is gathering for, or 0. */
  public int claim;

  /** The menu that they have open, as it is for them. */
  public transient @Nullable Menu menu;

  /** What {@code use} would do now. */
  public transient @Nullable Offer offer;

  public transient Traits traits = Traits.INERT;

  /** Whether their player has left an online game, so that the computer stands in. */
  public transient boolean playerAway;

  /** Whether the computer steers them, as a crewmate or for a player who is away. */
  public boolean isComputer() {
    return player == COMPUTER || playerAway;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public String kindId() {
    return "person";
  }

  @Override
  public String name() {
    return NAMES.get(seat);
  }

  @Override
  public float breathShare() {
    return fainted ? 0.25f : 1;
  }
}
