package hotplate.api.pack;

/**
 * A pack, as a list shows it.
 *
 * @param id its namespace; for one that cannot be read, its file's name
 * @param version empty if it cannot be read
 * @param file the folder or archive; for a game's own pack, the bundle's symbolic name
 * @param builtIn whether it is a game's own, which cannot be switched off or removed
 * @param trouble in sentences, why it cannot run, or empty
 */
public record PackInfo(
    String id,
    String name,
    String version,
    State state,
    String file,
    boolean builtIn,
    String trouble) {
  /** Whether a pack's files are served. */
  public enum State {
    /** They are. */
    ON,
    /** The player switched it off. */
    OFF,
    /** Something that it requires is missing. */
    WAITING,
    /** It cannot be read, or its id is taken. */
    BROKEN
  }
}
