package hotplate.codebread.rules.air;

import hotplate.api.fluid.Disc;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;

/** A fan blows the way its carrier faces, and goes on so when put down. On a counter it is off. */
public final class Fans {
  private static final double RADIUS_METRES = 0.6;

  private Fans() {}

  public static void tick(ShiftState state) {
    for (Person person : state.world().crew) {
      for (Item item : person.inventory.items) {
        if (item.kind.tool() == ItemKind.Tool.FAN) {
          item.blowX = person.facingX;
          item.blowY = person.facingY;
        }
      }
    }
  }

  /** Whether any fan is running. */
  static boolean anyBlows(ShiftState state) {
    for (Body body : state.bodies()) {
      if (body instanceof Item item && item.blows()) {
        return true;
      }
    }
    return false;
  }

  static void push(ShiftState state, Item fan, double seconds) {
    double push = state.knob(Knob.FAN_PUSH) * seconds;
    state.air().push(new Disc(fan.x, fan.y, RADIUS_METRES), fan.blowX * push, fan.blowY * push);
  }
}
