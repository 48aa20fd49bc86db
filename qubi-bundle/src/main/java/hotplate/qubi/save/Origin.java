package hotplate.qubi.save;

/** Where a level came from. It holds paths, so it is kept aside from the digest. */
public final class Origin {
  /** {@code pack:stem} or a loose file's path; empty for a generated level. */
  public String id = "";

  /** The content id of the file to watch, or empty. */
  public String file = "";

  public boolean loose;

  /** Of the file as it was last read. */
  public long checksum;

  /** What to call a level that has no name. */
  public String stem = "";

  public String place = "";
  public String tip = "";
}
