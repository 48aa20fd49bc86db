package hotplate.codebread.rules.screen;

/** Where the players are. */
public enum Screen {
  SELECT,
  PLAY,
  PAUSE,
  RESULTS
}
