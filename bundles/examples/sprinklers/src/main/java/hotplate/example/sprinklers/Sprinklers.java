package hotplate.example.sprinklers;

import hotplate.codebread.extension.Aboard;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.extension.Thing;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/**
 * Drenches a room in which something has burnt for three seconds. There is water for two showers a
 * shift.
 */
@Component
public final class Sprinklers implements ShipSystem {
  private static final int DELAY_TICKS = 180;
  private static final int SHOWERS = 2;
  private static final String USED = "showers";

  @Override
  public String id() {
    return "sprinklers";
  }

  @Override
  public void tick(Aboard ship) {
    // The count lives in the game's snapshot, so it survives a save, and a swap of this bundle.
    double used = ship.recall(USED);
    if (used >= SHOWERS) {
      return;
    }
    List<Thing> things = ship.things();
    things.stream()
        .filter(thing -> thing.burningTicks() >= DELAY_TICKS)
        .findFirst()
        .ifPresent(
            fire -> {
              for (Thing thing : things) {
                if (thing.room() == fire.room()) {
                  ship.setBurning(thing, false);
                  ship.water(thing);
                }
              }
              ship.remember(USED, used + 1);
              ship.announce(
                  used + 1 < SHOWERS
                      ? "The sprinklers came on."
                      : "The sprinklers used their last water.");
            });
  }
}
