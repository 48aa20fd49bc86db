package hotplate.codebread.rules.air;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.Readings;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Traits;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.Map;

/** Sends the sources and probes at each sync, and hands the readings to bodies and rooms. */
public final class Atmosphere {
  /** Cells of air along a tile's side. */
  public static final int CELLS_PER_TILE = (int) (1 / Air.CELL_METRES);

  /** What fires give off. It is only drawn: no rule reads it. */
  public static final Quantity SMOKE = Quantity.named("smoke").withDiffusivity(0.4).withDecay(0.07);

  /** What ovens and fires give off. */
  public static final Quantity HEAT = Quantity.named("heat").withDiffusivity(0.9).withDecay(0.04);

  private static final double SMOKE_PER_SECOND = 7;
  private static final double SMOKE_METRES = 1.25;
  private static final double SYNC_SECONDS = Air.SYNC_STEPS * Air.STEP_SECONDS;
  private static final double ROOM_PROBE_METRES = 2.5;

  private Atmosphere() {}

  /** How a shift's air is solved, and what it carries. */
  public static AirSetup setup(ShiftContent content) {
    return AirSetup.of(content.tuning().air()).carrying(SMOKE, HEAT);
  }

  /** The air that a room starts with; none outside the rooms. */
  public static AirSample atStart(ShiftContent content, int room) {
    float share = room == Deck.NONE ? 0 : content.ship().rooms().get(room).airShare();
    return AirSample.still(
        share * content.tuning().get(Knob.START_OXYGEN),
        share * content.tuning().get(Knob.START_CARBON_DIOXIDE));
  }

  /** The cells and gases that a shift starts with. */
  public static AirGrid grid(ShiftContent content) {
    Ship ship = content.ship();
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
        AirSample air =
            atStart(content, ship.roomAt((x + 0.5f) / CELLS_PER_TILE, (y + 0.5f) / CELLS_PER_TILE));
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
  public static Disc disc(ShiftState state, float x, float y) {
    return new Disc(x, y, state.knob(Knob.AIR_RADIUS_METRES));
  }

  /** Steps the air. */
  public static void tick(ShiftState state) {
    Air air = state.air();
    boolean syncs = air.syncsNext();
    if (syncs) {
      send(state);
    }
    air.step();
    if (syncs) {
      receive(state, air.readings().samples());
    }
  }

  private static void send(ShiftState state) {
    World world = state.world();
    boolean windy = world.rooms.stream().anyMatch(room -> room.breached);
    for (Body body : state.bodies()) {
      Traits traits = body.traits();
      boolean drifts =
          traits.windGain() > 0 && (windy || body.air.windX() != 0 || body.air.windY() != 0);
      if (traits.breathRate() != 0 || body.burning() || drifts || body instanceof Person) {
        Disc disc = disc(state, body.x, body.y);
        state.air().probe(body.id, disc);
        exchange(state, body, disc);
      }
      if (body.burning()) {
        var fire = new Disc(body.x, body.y, SMOKE_METRES);
        state.air().add(fire, SMOKE, SMOKE_PER_SECOND * SYNC_SECONDS);
      }
    }
    for (Room room : state.ship().rooms()) {
      state
          .air()
          .probe(probeOf(room), new Disc(room.middle().x(), room.middle().y(), ROOM_PROBE_METRES));
    }
  }

  private static void exchange(ShiftState state, Body body, Disc disc) {
    double rate = body.traits().breathRate();
    if (body instanceof Person) {
      rate = Math.min(rate, state.knob(Knob.MOST_CREW_BREATH) / state.world().crew.size());
    }
    double breathed = rate * body.breathShare();
    // Nothing is breathed out where there is nothing to breathe in, and plants rest in rich air.
    if (breathed > 0) {
      breathed *= Math.min(1, body.air.oxygen() * 10);
    } else if (body.air.oxygen() >= state.knob(Knob.PLANT_OXYGEN_LIMIT)) {
      breathed = 0;
    }
    double burnt = body.burning() ? state.knob(Knob.FIRE_OXYGEN_RATE) : 0;
    if (breathed != 0 || burnt != 0) {
      state
          .air()
          .add(
              disc,
              -(breathed + burnt) * SYNC_SECONDS,
              (breathed + burnt * state.knob(Knob.FIRE_CARBON_DIOXIDE_SHARE)) * SYNC_SECONDS);
    }
  }

  private static void receive(ShiftState state, Map<Integer, Readings.Sample> samples) {
    for (Body body : state.bodies()) {
      Readings.Sample sample = samples.get(body.id);
      if (sample != null) {
        body.air = breath(sample);
      }
    }
    for (Room room : state.ship().rooms()) {
      Readings.Sample sample = samples.get(probeOf(room));
      if (sample != null) {
        state.world().rooms.get(room.index()).air = breath(sample);
      }
    }
  }

  private static AirSample breath(Readings.Sample sample) {
    boolean calm =
        Math.abs(sample.windX()) + Math.abs(sample.windY()) < Wind.CALM_METRES_PER_SECOND;
    return new AirSample(
        sample.oxygen(),
        sample.carbonDioxide(),
        calm ? 0 : sample.windX(),
        calm ? 0 : sample.windY(),
        0,
        0);
  }

  /** Bodies' probes have their ids, which are positive. */
  private static int probeOf(Room room) {
    return -1 - room.index();
  }
}
