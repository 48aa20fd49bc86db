package hotplate.codebread.rules.air;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Traits;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breath;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;
import java.util.Map;

/** Sends the sources and probes at each sync, and hands the readings to bodies and rooms. */
public final class Atmosphere {
  /** Cells of air along a tile's side. */
  public static final int CELLS_PER_TILE = (int) (1 / Air.CELL_METRES);

  private static final double SYNC_SECONDS = Air.SYNC_STEPS * Air.STEP_SECONDS;
  private static final double ROOM_PROBE_METRES = 2.5;

  private Atmosphere() {}

  /** The air that a room starts with; none outside the rooms. */
  public static Breath atStart(Setup setup, int room) {
    float share = room == Deck.NONE ? 0 : setup.ship().rooms().get(room).airShare();
    return new Breath(
        share * setup.tuning().get(Knob.START_OXYGEN),
        share * setup.tuning().get(Knob.START_CARBON_DIOXIDE),
        0,
        0);
  }

  /** The cells and gases that a shift starts with. */
  public static AirGrid grid(Setup setup) {
    Ship ship = setup.ship();
    Deck deck = ship.deck();
    var grid =
        new AirGrid(
            Math.max(AirGrid.MIN_SIDE, deck.columns() * CELLS_PER_TILE),
            Math.max(AirGrid.MIN_SIDE, deck.rows() * CELLS_PER_TILE));
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        int column = x / CELLS_PER_TILE;
        int row = y / CELLS_PER_TILE;
        grid.setCell(
            x,
            y,
            switch (deck.tile(column, row)) {
              case SPACE -> Cell.SPACE;
              case WALL -> Cell.SOLID;
              case FLOOR -> Cell.AIR;
              case DOOR ->
                  ship.doorways().get(deck.door(column, row)).startMode() == DoorMode.OPEN
                      ? Cell.AIR
                      : Cell.SOLID;
            });
        Breath air =
            atStart(setup, ship.roomAt((x + 0.5f) / CELLS_PER_TILE, (y + 0.5f) / CELLS_PER_TILE));
        grid.setGases(x, y, air.oxygen(), air.carbonDioxide());
      }
    }
    return grid;
  }

  public static void setDoorway(Air air, Doorway way, Cell cell) {
    for (int y = 0; y < way.rows() * CELLS_PER_TILE; y++) {
      for (int x = 0; x < way.columns() * CELLS_PER_TILE; x++) {
        air.setCell(way.column() * CELLS_PER_TILE + x, way.row() * CELLS_PER_TILE + y, cell);
      }
    }
  }

  /** What a source or a reading at a place covers. */
  public static Disc disc(Run run, float x, float y) {
    return new Disc(x, y, run.knob(Knob.AIR_RADIUS_METRES));
  }

  /** Steps the air. */
  public static void tick(Run run) {
    Air air = run.air();
    boolean syncs = air.syncsNext();
    if (syncs) {
      send(run);
    }
    air.step();
    if (syncs) {
      receive(run, air.readings().samples());
    }
  }

  private static void send(Run run) {
    World world = run.world();
    boolean windy = world.rooms.stream().anyMatch(room -> room.breached);
    for (Body body : run.bodies()) {
      Traits traits = body.traits();
      boolean drifts =
          traits.windGain() > 0 && (windy || body.air.windX() != 0 || body.air.windY() != 0);
      if (traits.breathRate() != 0 || body.burning() || drifts || body instanceof Person) {
        Disc disc = disc(run, body.x, body.y);
        run.air().probe(body.id, disc);
        exchange(run, body, disc);
      }
    }
    for (Room room : run.ship().rooms()) {
      run.air()
          .probe(probeOf(room), new Disc(room.middle().x(), room.middle().y(), ROOM_PROBE_METRES));
    }
  }

  private static void exchange(Run run, Body body, Disc disc) {
    double rate = body.traits().breathRate();
    if (body instanceof Person) {
      rate = Math.min(rate, run.knob(Knob.MOST_CREW_BREATH) / run.world().crew.size());
    }
    double breathed = rate * body.breathShare();
    // Nothing is breathed out where there is nothing to breathe in, and plants rest in rich air.
    if (breathed > 0) {
      breathed *= Math.min(1, body.air.oxygen() * 10);
    } else if (body.air.oxygen() >= run.knob(Knob.PLANT_OXYGEN_LIMIT)) {
      breathed = 0;
    }
    double burnt = body.burning() ? run.knob(Knob.FIRE_OXYGEN_RATE) : 0;
    if (breathed != 0 || burnt != 0) {
      run.air()
          .add(
              disc,
              -(breathed + burnt) * SYNC_SECONDS,
              (breathed + burnt * run.knob(Knob.FIRE_CARBON_DIOXIDE_SHARE)) * SYNC_SECONDS);
    }
  }

  private static void receive(Run run, Map<Integer, Readings.Sample> samples) {
    for (Body body : run.bodies()) {
      Readings.Sample sample = samples.get(body.id);
      if (sample != null) {
        body.air = breath(sample);
      }
    }
    for (Room room : run.ship().rooms()) {
      Readings.Sample sample = samples.get(probeOf(room));
      if (sample != null) {
        run.world().rooms.get(room.index()).air = breath(sample);
      }
    }
  }

  private static Breath breath(Readings.Sample sample) {
    boolean calm =
        Math.abs(sample.windX()) + Math.abs(sample.windY()) < Wind.CALM_METRES_PER_SECOND;
    return new Breath(
        sample.oxygen(),
        sample.carbonDioxide(),
        calm ? 0 : sample.windX(),
        calm ? 0 : sample.windY());
  }

  /** Bodies' probes have their ids, which are positive. */
  private static int probeOf(Room room) {
    return -1 - room.index();
  }
}
