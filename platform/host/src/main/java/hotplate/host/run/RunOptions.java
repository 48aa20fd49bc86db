package hotplate.host.run;

/**
 * How one run differs from another.
 *
 * @param fluid the name of the air's provider, or empty for the default
 * @param pictures whether a headless run draws at all
 */
public record RunOptions(
    boolean headless,
    int widthPixels,
    int heightPixels,
    String fluid,
    boolean pictures,
    Storing storing) {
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
