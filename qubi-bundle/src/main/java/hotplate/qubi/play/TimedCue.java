package hotplate.qubi.play;

import hotplate.qubi.rules.BoardState;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Level;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A sound of a move, and how many ticks after the move's start it is heard. */
record TimedCue(Cue cue, int afterTicks) {
  /** All the sounds of a move. */
  static List<TimedCue> of(Level level, List<Leg> legs) {
    var cues = new ArrayList<TimedCue>();
    int tick = 0;
    @Nullable Leg last = null;
    for (Leg leg : legs) {
      boolean goesOn =
          last != null && last.kind() == leg.kind() && slides(leg) && last.crate() == leg.crate();
      if (!goesOn) {
        cues.add(new TimedCue(start(leg), tick));
      }
      addTiles(level, leg, tick, cues);
      tick += leg.ticks();
      last = leg;
    }
    if (last != null && slides(last)) {
      cues.add(new TimedCue(Cue.BUMP, tick));
    }
    return cues;
  }

  private static boolean slides(Leg leg) {
    return leg.kind() == Leg.Kind.SLIDE || leg.kind() == Leg.Kind.CRATE_SLIDE;
  }

  private static Cue start(Leg leg) {
    return switch (leg.kind()) {
      case SLIDE -> Cue.SLIDE;
      case FLIP -> Cue.FLIP;
      case JUMP, CRATE_JUMP -> Cue.JUMP;
      case FALL -> Cue.FALL;
      case SPIN_LEFT, SPIN_RIGHT -> Cue.SPIN;
      case PAINT -> Cue.SPLASH;
      case CHANGE -> Cue.BUMP;
      case CRATE_SLIDE -> Cue.KNOCK;
      case CRATE_FALL -> Cue.SINK;
    };
  }

  /** The gates that the cube passes in a leg, and one sound for each kind of tile that changes. */
  private static void addTiles(Level level, Leg leg, int startTick, List<TimedCue> cues) {
    level
        .pieces()
        .forEach(
            (piece, tiles) -> {
              switch (piece.family()) {
                case GATE ->
                    tiles.forEach(
                        tile ->
                            ticksUntil(leg, tile)
                                .ifPresent(
                                    ticks -> cues.add(new TimedCue(Cue.GATE, startTick + ticks))));
                case SNOW -> addIfChanged(leg, tiles, new TimedCue(Cue.CRUNCH, startTick), cues);
                case PILLAR -> addIfChanged(leg, tiles, new TimedCue(Cue.RISE, startTick), cues);
                case DOOR -> addIfChanged(leg, tiles, new TimedCue(Cue.DOORS, startTick), cues);
                case HOLE, TELEPORTER, PAINT, TURNTABLE, SWITCH, CRATE -> {}
              }
            });
  }

  private static void addIfChanged(Leg leg, List<Tile> tiles, TimedCue cue, List<TimedCue> cues) {
    BoardState before = leg.before();
    BoardState after = leg.after();
    Predicate<Tile> changed =
        at ->
            before.raised(at.x(), at.y()) != after.raised(at.x(), at.y())
                || before.packed(at.x(), at.y()) != after.packed(at.x(), at.y());
    if (!before.equals(after) && !cues.contains(cue) && tiles.stream().anyMatch(changed)) {
      cues.add(cue);
    }
  }

  /** When the cube is about to enter a tile, if it does in this leg. */
  private static Optional<Integer> ticksUntil(Leg leg, Tile tile) {
    int whole = Leg.distance(leg.from().tile(), leg.to().tile());
    int part = Leg.distance(leg.from().tile(), tile);
    boolean passes =
        leg.kind() != Leg.Kind.JUMP
            && part > 0
            && part + Leg.distance(tile, leg.to().tile()) == whole;
    return passes ? Optional.of(leg.ticks() * (part - 1) / whole) : Optional.empty();
  }
}
