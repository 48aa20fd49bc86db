package hotplate.codebread.view.world;

import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;

/** How much danger the crew is in, for the music. It rises at once, and is slow to fall. */
public final class Mood {
  private static final int DANGER_TICKS = Tuning.ticks(4);
  private static final int UNEASY_TICKS = Tuning.ticks(7);
  private static final int CLOSING_TICKS = Tuning.ticks(30);

  /** A holed room with less air than this has nothing left to lose. */
  private static final float EMPTY_DENSITY = 0.1f;

  /** From the least danger to the most. */
  public enum Level {
    CALM,
    UNEASY,
    DANGER
  }

  private Level level = Level.CALM;
  private int untilTick;
  private int scares;

  public Level level() {
    return level;
  }

  /** How often the calm has been broken in this shift. */
  public int scares() {
    return scares;
  }

  void ticked(ShiftState state) {
    Level now = now(state);
    int tick = state.world().tick;
    if (now.compareTo(level) >= 0 || tick >= untilTick) {
      scares += level == Level.CALM && now != Level.CALM ? 1 : 0;
      level = now;
      untilTick = tick + (now == Level.DANGER ? DANGER_TICKS : UNEASY_TICKS);
    }
  }

  Mood copy() {
    var copy = new Mood();
    copy.level = level;
    copy.untilTick = untilTick;
    copy.scares = scares;
    return copy;
  }

  private static Level now(ShiftState state) {
    boolean danger = false;
    boolean uneasy = state.lesson() == null && state.ticksLeft() < CLOSING_TICKS;
    for (RoomState room : state.world().rooms) {
      danger |= room.burning || (room.breached && room.air.density() > EMPTY_DENSITY);
      uneasy |= room.threatened;
    }
    for (Person person : state.world().crew) {
      danger |= person.fainted;
      uneasy |= person.warned || person.choking;
    }
    return danger ? Level.DANGER : uneasy ? Level.UNEASY : Level.CALM;
  }
}
