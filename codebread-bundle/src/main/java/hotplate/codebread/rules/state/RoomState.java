package hotplate.codebread.rules.state;

/** The ship's room of the same index, as the map and the alarms show it. */
public final class RoomState {
  /** The air round its middle when last read. */
  public AirSample air = AirSample.CABIN;

  /** Whether the tank is filling it. */
  public boolean refilling;

  /** Whether anything in it is alight. */
  public boolean burning;

  /** Whether it has an open hole. */
  public boolean breached;

  /** Whether a meteor is on its way to it. */
  public boolean threatened;

  /** Whether it is an airlock that is about to open, or is open. */
  public boolean venting;
}
