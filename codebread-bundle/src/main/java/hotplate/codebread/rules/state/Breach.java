package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;

/** A meteor on its way, then the hole that it made, then the patch on that hole. */
public final class Breach {
  /** How far it has come. */
  public enum Phase {
    INCOMING,
    OPEN,
    PATCHED
  }

  public int id;
  public Phase stage = Phase.INCOMING;
  public int room;

  /** The wall tile that is hit. */
  public Spot wall = new Spot(0, 0);

  /** The side of that tile on which the room lies. */
  public Side inward = Side.SOUTH;

  /** The hole's width in cells of air. */
  public int cells = 1;

  /** The tick at which it was announced. */
  public int announcedTick;

  /** The tick at which it hits, or did. */
  public int impactTick;

  /** Metres to the hole, on the wall's inner face. */
  public float x() {
    return wall.x() + inward.dx() / 2f;
  }

  /** Metres to the hole, on the wall's inner face. */
  public float y() {
    return wall.y() + inward.dy() / 2f;
  }
}
