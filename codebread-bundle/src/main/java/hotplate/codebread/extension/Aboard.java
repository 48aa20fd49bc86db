package hotplate.codebread.extension;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What a {@link ShipSystem} can see and do. Code Bread implements it, for the length of one call.
 * Doing something to a thing that has since gone does nothing.
 */
@ProviderType
public interface Aboard {
  /** Ticks since the shift began. */
  int tick();

  /** All people, animals, props and items, carried ones included. */
  List<Thing> things();

  /** The things of one {@link Thing#kind}. */
  List<Thing> things(String kind);

  /** The density round the middle of a {@link Thing#room}; 1 in a full cabin. */
  double oxygen(int room);

  /** The density round the middle of a {@link Thing#room}. */
  double carbonDioxide(int room);

  /** Gives square metres of gas to the air round a thing, or takes them with a negative amount. */
  void addGas(Thing where, double oxygen, double carbonDioxide);

  /** Puts a thing out, or lights it if it can burn. */
  void setBurning(Thing thing, boolean burning);

  /** Fills a thing that holds water. */
  void water(Thing thing);

  /** Heals a thing that has health, or harms it with a negative amount. */
  void changeHealth(Thing thing, double amount);

  /** Shows the players a sentence. */
  void announce(String sentence);

  /** From 0 up to 1, drawn from the shift's seed. */
  double random();

  /** What this system last remembered under a key in this shift, or 0. */
  double recall(String key);

  /** Keeps a number in the game's snapshot. */
  void remember(String key, double value);
}
