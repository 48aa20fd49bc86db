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
  PEPPER,
  SAUSAGE,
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
  COUNTER,
  BARREL,
  SEAT,
  REACTOR,
  LAMP,
  TURBINE,
  // Animals.
  CAT
}
