package hotplate.codebread.rules.voyage.catalog;

/** The small pictures of upgrades, hazards and events. */
public enum Sign {
  AIR,
  FIRE,
  METEOR,
  LEAK,
  SMOKE,
  COLD,
  HEAT,
  WATER,
  PLANT,
  PIZZA,
  COIN,
  CLOCK,
  BOLT,
  SHIELD,
  HEART,
  WRENCH,
  BAG,
  BALL,
  QUESTION
}
