package hotplate.qubi.save;

/** Where the editor's level is saved. It is not hashed, and its path is stored in a local part. */
public final class Destination {
  /** The name in the storage of its unsaved work. */
  public String draft = "";

  /** A path. Empty until a new level is first saved, and in a snapshot from another machine. */
  public String file = "";

  /** Whether the level has a file of the player's own, on this machine or the one it came from. */
  public boolean named;

  /** The comments of the file that was opened, which are written above the level. */
  public String comments = "";

  /** A hash of the level as it was opened or last saved. */
  public String savedHash = "";

  /** Whether {@link #file} exists. */
  public boolean written;

  /**
   * The {@link Progress#key} of somebody else's puzzle that was opened, or empty. Until the player
   * has won that, the editor shows no solution.
   */
  public String borrowed = "";

  /** What another machine may know of it. */
  Destination withoutPath() {
    var shared = new Destination();
    shared.draft = draft;
    shared.named = named;
    shared.comments = comments;
    shared.savedHash = savedHash;
    shared.written = written;
    shared.borrowed = borrowed;
    return shared;
  }
}
