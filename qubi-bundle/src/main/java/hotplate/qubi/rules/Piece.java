package hotplate.qubi.rules;

import static hotplate.qubi.tiles.Colour.BLUE;
import static hotplate.qubi.tiles.Colour.GREEN;
import static hotplate.qubi.tiles.Colour.RED;

import hotplate.qubi.tiles.Colour;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tiles that qubi has besides its {@link Terrain}. {@link Roller} holds their rules. */
public enum Piece {
  RED_GATE("red-gates", Family.GATE, RED),
  GREEN_GATE("green-gates", Family.GATE, GREEN),
  BLUE_GATE("blue-gates", Family.GATE, BLUE),
  HOLE("holes", Family.HOLE, null),
  TELEPORTER("teleporters", Family.TELEPORTER, null),
  SNOW("snow", Family.SNOW, null),
  RED_PAINT("red-paint", Family.PAINT, RED),
  GREEN_PAINT("green-paint", Family.PAINT, GREEN),
  BLUE_PAINT("blue-paint", Family.PAINT, BLUE),
  PILLAR("pillars", Family.PILLAR, null),
  RIGHT_TURNTABLE("right-turntables", Family.TURNTABLE, null),
  LEFT_TURNTABLE("left-turntables", Family.TURNTABLE, null),
  RED_SWITCH("red-switches", Family.SWITCH, RED),
  GREEN_SWITCH("green-switches", Family.SWITCH, GREEN),
  BLUE_SWITCH("blue-switches", Family.SWITCH, BLUE),
  CLOSED_DOOR("closed-doors", Family.DOOR, null),
  OPEN_DOOR("open-doors", Family.DOOR, null),
  CRATE("crates", Family.CRATE, null),
  RED_CRATE("red-crates", Family.CRATE, RED),
  GREEN_CRATE("green-crates", Family.CRATE, GREEN),
  BLUE_CRATE("blue-crates", Family.CRATE, BLUE);

  /** Pieces that share a rule. */
  public enum Family {
    /** Ice to its own colour, and an obstacle to the others. */
    GATE,
    /** Swallows the cube, and is filled by a crate. */
    HOLE,
    /** Sends what enters it to its twin. */
    TELEPORTER,
    /** Dry ground that is ice once it has been left. */
    SNOW,
    /** Colours the cube's bottom face, and so its top. */
    PAINT,
    /** Ice that is an obstacle once it has been left. */
    PILLAR,
    /** Turns the heading and the cube by a quarter. */
    TURNTABLE,
    /** Pressed by its own colour, it opens the closed doors and closes the open ones. */
    SWITCH,
    /** An obstacle while closed, and ice while open. */
    DOOR,
    /** Stops what strikes it, and slides on in its place. */
    CRATE;

    /** Its colours, or other variants. */
    public List<Piece> variants() {
      return Stream.of(Piece.values()).filter(piece -> piece.family == this).toList();
    }
  }

  private final String block;
  private final Family family;
  private final @Nullable Colour colour;

  Piece(String block, Family family, @Nullable Colour colour) {
    this.block = block;
    this.family = family;
    this.colour = colour;
  }

  /** The piece that a level file's block lists. */
  public static Optional<Piece> ofBlock(String block) {
    return Stream.of(values()).filter(piece -> piece.block.equals(block)).findAny();
  }

  /** The word after {@code begin} in a level file. */
  public String block() {
    return block;
  }

  public Family family() {
    return family;
  }

  public @Nullable Colour colour() {
    return colour;
  }

  /** The next of its family, and after the last the first. */
  public Piece nextVariant() {
    List<Piece> variants = family.variants();
    return variants.get((variants.indexOf(this) + 1) % variants.size());
  }

  /** Whether each such piece adds to a {@link BoardState}. */
  public boolean remembers() {
    return family == Family.SNOW || family == Family.PILLAR || family == Family.CRATE;
  }

  /** The ground under it at the start. */
  Terrain terrain() {
    return this == SNOW ? Terrain.DRY : Terrain.SLIPPERY;
  }
}
