package hotplate.codebread.rules.catalog;

/** The built-in shapes. A content file names one in lower case, with hyphens. */
public enum Figure {
  // Items.
  POT,
  CAN,
  EXTINGUISHER,
  PATCH,
  SEEDS,
  WHEAT,
  TOMATO,
  MUSHROOM,
  CHEESE,
  LEAF,
  BALL,
  BOX,
  PIZZA,
  // Plants.
  SUNFLOWER,
  STALKS,
  VINE,
  BUSH,
  // Props.
  OVEN,
  TAP,
  HATCH,
  SEED_RACK,
  FRIDGE,
  LOCKER,
  BIN,
  TANK,
  TABLE,
  CRATE,
  CONSOLE,
  BUNK,
  SHELF,
  LAMP,
  TURBINE,
  // Animals.
  CAT
}
