package hotplate.codebread.content;

import hotplate.codebread.rules.catalog.AnimalKind;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Tile;

/** What a character of a map stands for. */
sealed interface Mark {
  Tile tile();

  /** Bare space, wall or floor; or a character that the legend lacks, which counts as a wall. */
  record Bare(Tile tile) implements Mark {}

  /** A door, and how it is set at the start. */
  record OfDoor(DoorMode mode) implements Mark {
    @Override
    public Tile tile() {
      return Tile.DOOR;
    }
  }

  /** A prop; a turbine stands in space, and a window or an airlock in a wall. */
  record OfProp(PropKind kind) implements Mark {
    @Override
    public Tile tile() {
      return kind.role().inWall()
          ? Tile.WALL
          : kind.role() == PropKind.Role.TURBINE ? Tile.SPACE : Tile.FLOOR;
    }
  }

  /** The marks that lie on floor. */
  sealed interface OnFloor extends Mark {
    @Override
    default Tile tile() {
      return Tile.FLOOR;
    }
  }

  /** A place where something appears. */
  enum Point implements OnFloor {
    START,
    MUSHROOMS
  }

  /** Names the room that it lies in. */
  record OfRoom(String name, int rgb, float airShare, boolean stale) implements OnFloor {}

  /** An item, or a pot with a plant. */
  record OfItem(String item, String plant, boolean grown) implements OnFloor {}

  /** An animal. */
  record OfAnimal(AnimalKind kind) implements OnFloor {}
}
