package hotplate.qubi.save;

/** Where the editor's level is saved. It holds paths, so it is kept aside from the digest. */
public final class Destination {
  /** What its unsaved work is kept under. */
  public String draft = "";

  /** Empty until a level that has no file of the player's own is first saved. */
  public String file = "";

  /** Those of the file that was opened, which are written above the level. */
  public String comments = "";

  /** A hash of the level as it was opened or last saved. */
  public String savedHash = "";

  /** Whether {@link #file} exists. */
  public boolean written;
}
