package hotplate.codebread.rules.air;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Traits;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.Optional;
import java.util.stream.IntStream;

/** Sends the sources and probes at each sync, and hands the readings to bodies and rooms. */
public final class Atmosphere {
  /** Cells of air along a tile's side. */
  public static final int CELLS_PER_TILE = (int) (1 / Air.CELL_METRES);

  /** What fires and ovens give off. */
  public static final Quantity SMOKE = Quantity.named("smoke").withDiffusivity(0.4).withDecay(0.07);

  /** What ovens and fires give off. */
  public static final Quantity HEAT = Quantity.named("heat").withDiffusivity(0.9).withDecay(0.04);

  private static final double SMOKE_PER_SECOND = 7;
  private static final double SMOKE_METRES = 1.25;
  private static final double FIRE_HEAT_PER_SECOND = 4;
  private static final double BURNT_SMOKE_PER_SECOND = 4;
  private static final double OVEN_METRES = 2;
  private static final double SYNC_SECONDS = Air.SYNC_STEPS * Air.STEP_SECONDS;
  private static final double ROOM_PROBE_METRES = 2.5;

  private Atmosphere() {}

  /** How a shift's air is solved, and what it carries. */
  public static AirSetup setup(ShiftContent content) {
    return AirSetup.of(content.tuning().air()).carrying(SMOKE, HEAT);
  }

  /** The air that a room starts with; none outside the rooms. */
  public static AirSample atStart(ShiftContent content, int room) {
    if (room == Deck.NONE) {
      return AirSample.still(0, 0);
    }
    Room start = content.ship().rooms().get(room);
    float oxygen = content.tuning().get(Knob.START_OXYGEN);
    float carbonDioxide = content.tuning().get(Knob.START_CARBON_DIOXIDE);
    float spent =
        start.stale()
            ? Math.max(
                0,
                Math.min(oxygen, content.tuning().get(Knob.STALE_CARBON_DIOXIDE) - carbonDioxide))
            : 0;
    return AirSample.still(
        start.airShare() * (oxygen - spent), start.airShare() * (carbonDioxide + spent));
  }

  /** How a door is set when a shift starts. */
  public static DoorMode startMode(ShiftContent content, Doorway way) {
    Ship ship = content.ship();
    boolean opened =
        content.tuning().get(Knob.DOORS_START_OPEN) > 0
            && way.startMode() == DoorMode.AUTOMATIC
            && IntStream.of(way.roomBefore(), way.roomAfter())
                .allMatch(room -> ship.rooms().get(room).airShare() > 0 && !ship.isAirlock(room));
    return opened ? DoorMode.OPEN : way.startMode();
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
                  startMode(content, ship.doorways().get(deck.door(column, row))) == DoorMode.OPEN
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
    for (int i = 0; i < way.columns() * way.rows(); i++) {
      setTile(air, way.column() + i % way.columns(), way.row() + i / way.columns(), cell);
    }
  }

  public static void setTile(Air air, int column, int row, Cell cell) {
    for (int y = 0; y < CELLS_PER_TILE; y++) {
      for (int x = 0; x < CELLS_PER_TILE; x++) {
        air.setCell(column * CELLS_PER_TILE + x, row * CELLS_PER_TILE + y, cell);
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
      receive(state);
    }
  }

  private static void send(ShiftState state) {
    World world = state.world();
    boolean windy =
        world.rooms.stream().anyMatch(room -> room.breached || room.venting)
            || Fans.anyBlows(state);
    for (Body body : state.bodies()) {
      Traits traits = body.traits();
      boolean drifts =
          traits.windGain() > 0 && (windy || body.air.windX() != 0 || body.air.windY() != 0);
      if (body instanceof Prop oven && oven.is(PropKind.Role.OVEN) && !oven.burning()) {
        runOven(state, oven);
      } else if (traits.breathRate() != 0
          || body.burning()
          || drifts
          || body instanceof Person
          || (body instanceof Item item && item.isRaw())) {
        Disc disc = disc(state, body.x, body.y);
        state.air().probe(body.id, disc);
        exchange(state, body, disc);
      }
      if (body.burning()) {
        var fire = new Disc(body.x, body.y, SMOKE_METRES);
        state.air().add(fire, SMOKE, SMOKE_PER_SECOND * SYNC_SECONDS);
        state.air().add(fire, HEAT, FIRE_HEAT_PER_SECOND * SYNC_SECONDS);
      }
      if (body instanceof Item fan && fan.blows()) {
        Fans.push(state, fan, SYNC_SECONDS);
      }
    }
    for (Room room : state.ship().rooms()) {
      state
          .air()
          .probe(probeOf(room), new Disc(room.middle().x(), room.middle().y(), ROOM_PROBE_METRES));
    }
  }

  /**
   * Its heat and smoke. The oxygen that it burns is drawn from the whole room, by {@link
   * Ventilation}.
   */
  private static void runOven(ShiftState state, Prop oven) {
    if (oven.ruined()) {
      return;
    }
    Air air = state.air();
    var disc = new Disc(oven.x, oven.y, OVEN_METRES);
    Bake bake = oven.bake;
    air.probe(oven.id, disc);
    air.add(disc, HEAT, state.knob(Knob.OVEN_HEAT_RATE) * (bake == null ? 0.5 : 1) * SYNC_SECONDS);
    if (bake != null) {

      double smoke =
          state.knob(Knob.OVEN_SMOKE_RATE)
              + (bake.doneness() == Bake.Doneness.BURNT ? BURNT_SMOKE_PER_SECOND : 0);

      air.add(disc, SMOKE, smoke * SYNC_SECONDS);
    }
  }

  private static void exchange(ShiftState state, Body body, Disc disc) {
    double rate = body.traits().breathRate();
    if (body instanceof Person) {
      rate = Math.min(rate, state.knob(Knob.MOST_CREW_BREATH) / state.world().crew.size());
    }
    if (body instanceof Item pot && pot.plant != null) {
      rate *= Pace.plant(state, pot.plant.kind, pot.air);
    }
    double breathed = rate * body.breathShare();
    // Nothing is breathed out where there is nothing to breathe in, and plants rest in rich air.
    if (breathed > 0) {
      breathed *= Math.min(1, body.air.oxygen() * 10);
    } else if (body.air.oxygen() >= state.knob(Knob.PLANT_OXYGEN_LIMIT)) {
      breathed = 0;
    } else if (body.air.density() >= Breaches.fullDensity(state)) {
      // In a full room they give no more than they take.
      breathed *= Math.min(1, body.air.carbonDioxide() * 12);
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

  private static void receive(ShiftState state) {
    Readings gases = state.air().readings();
    QuantityReadings heat = state.air().readings(HEAT);
    QuantityReadings smoke = state.air().readings(SMOKE);
    for (Body body : state.bodies()) {
      body.air = read(body.id, gases, heat, smoke).orElse(body.air);
    }
    for (Room room : state.ship().rooms()) {
      RoomState now = state.world().rooms.get(room.index());
      now.air = read(probeOf(room), gases, heat, smoke).orElse(now.air);
    }
  }

  private static Optional<AirSample> read(
      int probe, Readings gases, QuantityReadings heat, QuantityReadings smoke) {
    return gases
        .sample(probe)
        .map(
            sample -> {
              boolean calm =
                  Math.abs(sample.windX()) + Math.abs(sample.windY()) < Wind.CALM_METRES_PER_SECOND;
              return new AirSample(
                  sample.oxygen(),
                  sample.carbonDioxide(),
                  calm ? 0 : sample.windX(),
                  calm ? 0 : sample.windY(),
                  heat.sample(probe).orElse(0f),
                  smoke.sample(probe).orElse(0f));
            });
  }

  /** Bodies' probes have their ids, which are positive. */
  private static int probeOf(Room room) {
    return -1 - room.index();
  }
}
