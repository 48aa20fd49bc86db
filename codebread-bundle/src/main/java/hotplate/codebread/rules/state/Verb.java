package hotplate.codebread.rules.state;

/** What {@code use} can do. */
public enum Verb {
  PICK_UP,
  SOW,
  WATER,
  HARVEST,
  CLEAR_POT,
  FILL,
  OPEN_MENU,
  TAKE,
  TAKE_PIZZA,
  DELIVER,
  THROW_AWAY,
  REVIVE,
  DRAG,
  LET_GO,
  EXTINGUISH,
  PATCH,
  REPAIR,
  PET,
  KNEAD,
  TOP,
  PUT_DOWN,
  BAKE
}
