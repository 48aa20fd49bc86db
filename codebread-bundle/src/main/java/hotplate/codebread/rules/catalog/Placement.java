package hotplate.codebread.rules.catalog;

/** Something that a ship's map puts on a tile at the start. */
public sealed interface Placement {
  Spot spot();

  /** A prop, with its front turned away from the wall. */
  record OfProp(Spot spot, PropKind kind, Side front) implements Placement {}

  /** An item; a pot may hold a {@code plant}, which is otherwise empty. */
  record OfItem(Spot spot, String item, String plant, boolean grown) implements Placement {}

  /** An animal. */
  record OfAnimal(Spot spot, AnimalKind kind) implements Placement {}
}
