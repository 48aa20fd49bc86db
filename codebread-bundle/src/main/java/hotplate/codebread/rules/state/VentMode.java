package hotplate.codebread.rules.state;

/** What a vent has been told to do. */
public enum VentMode {
  /** Swaps stale, smoky air for fresh, and makes up lost air from the tank. */
  BLOW,
  /** Pumps the air into the tank. */
  EXTRACT,
  OFF
}
