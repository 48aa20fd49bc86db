package hotplate.qubi.play;

/** Something that the player should hear. */
public enum Cue {
  SLIDE,
  FLIP,
  BUMP,
  BLOCKED,
  JUMP,
  FALL,
  UNDO,
  RESTART,
  HINT,
  WIN,
  WIN_AT_PAR,
  CURSOR,
  PAINT,
  SAVED
}
