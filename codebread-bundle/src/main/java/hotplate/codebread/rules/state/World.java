package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Tuning;
import hotplate.kit.random.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** All that changes during a shift, the air's cells apart. */
public final class World {
  /** How the shift stands. */
  public enum Outcome {
    PLAYING,
    TIME_UP,
    CREW_FAINTED,
    LESSONS_DONE
  }

  public int tick;
  public Outcome outcome = Outcome.PLAYING;
  public Dice dice = new Dice(0);
  public int lastId;

  /** The {@link Ship#layout} that this world was built on. */
  public long layout;

  /**
   * Whether it is played with today's files. A world that 1.0.0 saved lacks this, and keeps that
   * release's.
   */
  public boolean followsUpdates;

  /** By seat. */
  public List<Person> crew = new ArrayList<>();

  public List<Animal> animals = new ArrayList<>();
  public List<Prop> props = new ArrayList<>();

  /** Those that nobody carries. */
  public List<Item> items = new ArrayList<>();

  public List<Door> doors = new ArrayList<>();
  public List<RoomState> rooms = new ArrayList<>();
  public List<Breach> breaches = new ArrayList<>();

  /** Oldest first. */
  public List<Order> orders = new ArrayList<>();

  public int score;
  public int delivered;
  public int missed;
  public int stars;

  /** The scores that earn each star, for the crew as it has been. */
  public List<Integer> starScores = new ArrayList<>();

  /** The sum over all ticks of the hands at work, which scales the stars. */
  public int handTicks;

  public int nextOrderTick;

  /** Recipes still to be ordered before any comes round again. */
  public List<String> orderBag = new ArrayList<>();

  /** When each of the shift's recurring incidents is next due. */
  public List<Integer> dueTicks = new ArrayList<>();

  /** Square metres of oxygen drawn from the tank. */
  public float tankUsed;

  /** The index of the tutorial's step, or -1 where none is being taught. */
  public int lesson = -1;

  /** Later steps whose deed has been done already. */
  public SortedSet<Integer> lessonsMet = new TreeSet<>();

  /** What each extension remembers, by its id. It is kept while the extension is away. */
  public SortedMap<String, SortedMap<String, Double>> memories = new TreeMap<>();

  /** A new id. */
  public int nextId() {
    return ++lastId;
  }

  /** A time within a quarter of the given one, in ticks. */
  public int roughly(float seconds) {
    return Math.max(1, Tuning.ticks(seconds * (0.75f + dice.share() / 2)));
  }
}
