package hotplate.api.memory;

/** A handle was used after its entry was freed, or never came from this pool: a caller's bug. */
public final class StaleHandleException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /** Names the pool and the handle. */
  public StaleHandleException(String poolName, Handle<?> handle) {
    super(
        "stale "
            + poolName
            + " handle (slot "
            + handle.slot()
            + ", generation "
            + handle.generation()
            + "): its entry was freed, or belongs to another pool");
  }
}
