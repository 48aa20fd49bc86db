package hotplate.codebread.rules.screen;

import hotplate.codebread.rules.voyage.VoyageState;

/** Where the players are. */
public enum Screen {
  SELECT,
  PLAY,
  PAUSE,
  /** A shift's results, or a voyage's ending. */
  RESULTS,
  /** Any of a voyage's screens between its legs. */
  DOCK;

  /** The screen that shows a voyage as it stands. */
  public static Screen of(VoyageState voyage) {
    if (voyage.stage == VoyageState.Stage.ENDING) {
      return RESULTS;
    }
    return voyage.stage == VoyageState.Stage.LEG && !voyage.givingUp ? PLAY : DOCK;
  }
}
