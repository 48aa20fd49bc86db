package hotplate.codebread.rules.catalog;

/** What a door has been told to do. */
public enum DoorMode {
  AUTOMATIC,
  OPEN,
  CLOSED
}
