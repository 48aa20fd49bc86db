package hotplate.codebread;

import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.StillAir;

/** A small ship with all that a team shares: a board, counters, a window, a vent and an airlock. */
final class TeamKitchen {
  static final String SHIP =
      """
      [ship]
      map = '''
      ###############
      #OHkuFB#K.TS.n#
      #......#......#
      #.@....W...@..#
      #..1...#...2..#
      #......+......#
      #f.e.v.+.w..tc#
      ###++##########
       #u....#
       #..3..L
       #######
      '''
      [ship.legend]
      1 = { room = "Kitchen" }
      2 = { room = "Garden" }
      3 = { room = "Airlock" }
      O = "oven"
      H = "hatch"
      k = "board"
      u = "counter"
      F = "fridge"
      B = "bin"
      K = "compost"
      T = "tap"
      S = "seed-rack"
      n = "console"
      W = "window"
      L = "airlock"
      v = "vent"
      f = "fan"
      e = "extinguisher"
      c = "can"
      w = { plant = "wheat" }
      t = { plant = "tomato" }
      [shift]
      recipes = ["marinara"]
      """;

  private TeamKitchen() {}

  /**
   * In still air where nobody breathes; the first starts in the kitchen, the second in the garden.
   */
  static Play calm(int players, int bots, String tuning) {
    return Play.of(SHIP + Play.NO_BREATH + tuning, players, bots, new StillAir());
  }

  /** One player on the real solver. */
  static Play real(String more) {
    return Play.of(SHIP + more, 1, 0, new CpuFluid());
  }

  static Item give(Play play, int seat, String kind) {
    return Carrying.give(
        play.shiftState(), play.person(seat), "codebread:" + kind, Event.Kind.TOOK);
  }
}
