package hotplate.host.run;

import hotplate.host.history.History;

/**
 * How one run differs from another.
 *
 * @param fluid the name of the air's provider, or empty for the default
 * @param pictures whether a headless run draws at all
 * @param timeline whether it keeps an hour to scrub through, rather than a minute
 */
public record RunOptions(
    boolean headless,
    int widthPixels,
    int heightPixels,
    String fluid,
    boolean pictures,
    Storing storing,
    boolean timeline) {
  /** With no timeline. */
  public RunOptions(
      boolean headless,
      int widthPixels,
      int heightPixels,
      String fluid,
      boolean pictures,
      Storing storing) {
    this(headless, widthPixels, heightPixels, fluid, pictures, storing, false);
  }

  /** These options, for watching a replay. */
  public RunOptions watching() {
    return new RunOptions(
        headless,
        widthPixels,
        heightPixels,
        fluid,
        pictures,
        Storing.NOTHING,
        timeline || !headless);
  }

  History.Limits limits() {
    History.Limits limits = timeline ? History.Limits.TIMELINE : History.Limits.PLAY;
    return storing == Storing.RECORDING ? limits.recording() : limits;
  }

  /** The picture's width over its height. */
  public float aspect() {
    return heightPixels > 0 ? (float) widthPixels / heightPixels : 16f / 9;
  }

  /** What a run keeps. */
  public enum Storing {
    /** The game's own files and, in a window, autosaves. */
    PROGRESS,
    /** Those, and every tick. */
    RECORDING,
    /** Nothing. */
    NOTHING
  }
}
