package hotplate.codebread.view.world;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Air that pours through an opening: a door between unequal rooms, a hole, or an airlock's hatch.
 *
 * @param id that of the door, the breach or the airlock
 * @param yaw the turn about y that takes +z downwind
 * @param strength the fall in density, from 0 to 1
 * @param toSpace whether it leaves the ship
 */
public record Outflow(int id, float x, float y, float yaw, float strength, boolean toSpace) {
  private static final float LEAST_STRENGTH = 0.08f;

  /** All that are strong enough to notice. */
  public static List<Outflow> of(ShiftState state) {
    World world = state.world();
    var flows = new ArrayList<Outflow>();
    for (Door door : world.doors) {
      if (!door.shut()) {
        Doorway way = door.way;
        float fall = density(world, way.roomBefore()) - density(world, way.roomAfter());
        if (Math.abs(fall) > LEAST_STRENGTH) {
          float yaw = way.eastWest() ? FrameContext.yaw(fall, 0) : FrameContext.yaw(0, fall);
          flows.add(
              new Outflow(door.id, way.x(), way.y(), yaw, Math.min(1, Math.abs(fall)), false));
        }
      }
    }
    for (Breach breach : world.breaches) {
      if (breach.stage == Breach.Phase.OPEN) {
        float density = density(world, breach.room);
        leak(flows, breach.id, breach.wall.x(), breach.wall.y(), breach.inward, density);
      }
    }
    for (Prop prop : world.props) {
      if (prop.cycle != null && prop.cycle.open) {
        int room = state.ship().roomAt(prop.x + prop.front.dx(), prop.y + prop.front.dy());
        leak(flows, prop.id, prop.x, prop.y, prop.front, density(world, room));
      }
    }
    return flows;
  }

  private static void leak(List<Outflow> flows, int id, float x, float y, Side in, float density) {
    if (density > LEAST_STRENGTH / 2) {
      float yaw = FrameContext.yaw(-in.dx(), -in.dy());
      flows.add(new Outflow(id, x, y, yaw, Math.min(1, density), true));
    }
  }

  private static float density(World world, int room) {
    return room == Deck.NONE ? 0 : world.rooms.get(room).air.density();
  }
}
