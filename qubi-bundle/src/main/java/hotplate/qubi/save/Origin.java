package hotplate.qubi.save;

/** Where a level came from. It is not hashed, and a loose file's path is stored in a local part. */
public final class Origin {
  /** {@code pack:stem} or a loose file's path; empty for a generated level. */
  public String id = "";

  /** The content id of the file to watch, or empty. That of a loose file is its path. */
  public String file = "";

  /** Whether it is a file that was named on the command line, and is in no pack. */
  public boolean loose;

  /** Of the file as it was last read. */
  public long checksum;

  /** What to call a level that has no name. */
  public String stem = "";

  /**
   * In English: a chapter's title, and then two spaces and a detail such as {@code 3/12}, if any.
   */
  public String place = "";

  public String tip = "";

  /** The first part of {@link #place}. */
  public String chapter() {
    return place.contains("  ") ? place.substring(0, place.lastIndexOf("  ")) : place;
  }

  /** The rest of {@link #place}, which needs no translation. */
  public String detail() {
    return place.substring(chapter().length()).strip();
  }

  /** What another machine may know of it. */
  Origin withoutPath() {
    var shared = new Origin();
    shared.id = loose ? "" : id;
    shared.file = loose ? "" : file;
    shared.loose = loose;
    shared.checksum = checksum;
    shared.stem = stem;
    shared.place = place;
    shared.tip = tip;
    return shared;
  }
}
