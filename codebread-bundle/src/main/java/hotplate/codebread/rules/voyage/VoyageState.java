package hotplate.codebread.rules.voyage;

import static java.util.Objects.requireNonNull;

import hotplate.codebread.rules.catalog.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** All that changes during a voyage, its world apart. It names content by id. */
public final class VoyageState {
  /** What the crew is doing. */
  public enum Stage {
    CHART,
    LEG,
    REPORT,
    EVENT,
    EVENT_RESULT,
    SHOP,
    FURNITURE,
    ENDING
  }

  /** How the voyage stands. */
  public enum Outcome {
    PLAYING,
    ARRIVED,
    LOST
  }

  /**
   * A place on the chart.
   *
   * @param event the id of the event that waits there, or empty
   * @param next the rows of the next column that can be reached from it
   */
  public record Waypoint(String route, String event, List<Integer> next) {
    public Waypoint {
      requireNonNull(route);
      requireNonNull(event);
      next = List.copyOf(next);
    }
  }

  /** How a leg went. Its takings are its score times its pay. */
  public record LegResult(int score, int takings, int stars, int delivered) {}

  /**
   * A prop that does not stand where the ship's map has it.
   *
   * @param placement its index among the ship's placements; those that were bought follow the map's
   * @param kind the id of a bought prop's kind; empty for one of the map's
   */
  public record Fitting(int placement, String kind, Spot spot) {
    public Fitting {
      requireNonNull(kind);
      requireNonNull(spot);
    }
  }

  /** How often a trigger has acted in this leg, and the tick from which it may again. */
  public record Use(int count, int readyTick) {}

  public Stage stage = Stage.CHART;
  public Outcome outcome = Outcome.PLAYING;

  /** Whether the voyage was lost in mid-leg. */
  public boolean lostInFlight;

  /** Whether the crew is being asked if it really gives up. The stage waits meanwhile. */
  public boolean givingUp;

  public long seed;

  /** The day of a daily voyage, as in 2027-01-31; empty in any other. */
  public String date = "";

  /** A column of waypoints for each leg. */
  public List<List<Waypoint>> chart = new ArrayList<>();

  /** The row of each leg that has been begun. */
  public List<Integer> path = new ArrayList<>();

  /** Of each leg that has ended, the one that was lost included. */
  public List<LegResult> log = new ArrayList<>();

  /** The world's tick runs on from leg to leg. This is where the latest began. */
  public int legStartTick;

  public int credits;
  public List<String> upgrades = new ArrayList<>();

  /** The upgrades on sale at this dock. */
  public List<String> offers = new ArrayList<>();

  /**
   * The latest event that was answered, whose outcome lasts to the end of the next leg; or empty.
   */
  public String event = "";

  public int answer;

  /** Whether that answer had its first outcome, and not the other. */
  public boolean lucky;

  /** By trigger. */
  public SortedMap<String, Use> uses = new TreeMap<>();

  /** In the order of their placements. */
  public List<Fitting> fittings = new ArrayList<>();

  /** The id of the prop or item that the crew is moving, or 0. */
  public int lifted;

  /** Whether that has just been bought, so that putting it down leads back to the shop. */
  public boolean unpacking;

  /** How many legs have been flown to their end. */
  public int legsFlown() {
    return lostInFlight ? log.size() - 1 : log.size();
  }

  /** The takings of all legs, whether spent or not: the voyage's score. */
  public int takings() {
    return log.stream().mapToInt(LegResult::takings).sum();
  }
}
