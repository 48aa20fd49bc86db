package hotplate.codebread.rules.catalog;

/**
 * What the systems know of a body. Air, fire and life go by these alone, never by its type.
 *
 * @param breathRate m² of oxygen turned into carbon dioxide a second; negative for a plant
 * @param health when unharmed; 0 for what cannot be harmed
 * @param burnSeconds how long it feeds a fire; 0 for what does not burn
 * @param windGain its speed in a wind of 1 m/s at cabin density; 0 for what is bolted down
 */
public record Traits(float breathRate, float health, float burnSeconds, float windGain) {
  public static final Traits INERT = new Traits(0, 0, 0, 0);
}
