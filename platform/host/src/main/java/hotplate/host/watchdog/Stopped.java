package hotplate.host.watchdog;

/**
 * Ends a game's call that would have frozen or ended the program. It is an error, so that a game's
 * own {@code catch (Exception e)} lets it through.
 */
public final class Stopped extends Error {
  private static final long serialVersionUID = 1L;

  private final boolean drawing;

  /** Takes a clause that says what the game did, and where. */
  Stopped(String clause, boolean drawing) {
    super(clause);
    this.drawing = drawing;
  }

  /** Whether it was describing a frame, and so would do the same at the next. */
  public boolean wasDrawing() {
    return drawing;
  }
}
