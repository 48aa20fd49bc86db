package hotplate.cpufluid;

import static hotplate.cpufluid.Lattice.eachPlace;
import static hotplate.cpufluid.Tiling.HEIGHT;
import static hotplate.cpufluid.Tiling.WIDTH;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.GasModel;
import hotplate.api.fluid.solver.Inflow;
import java.util.BitSet;
import java.util.List;

/**
 * The fields of one tiling, and the step over them. They hold the wind and the gases of air cells;
 * the gases of all other cells stay in the grid, and read as 0 here.
 */
final class LiveAir {
  private final AirGrid grid;
  private final Stepping stepping;
  private final Lattice lattice;
  private final Walls walls;
  private final Advector advector;
  private final Pressure pressure;
  private final Transport transport;
  private final Field[] gases;
  private final Field[] wind;
  private final Field[] advected;
  private final Field[] spare;

  /** Space cells beside air. */
  private final BitSet vents = new BitSet();

  LiveAir(AirGrid grid, AirOptions options, Lattice lattice) {
    this.grid = grid;
    this.lattice = lattice;
    stepping = options.stepping();
    GasModel model = GasModel.of(stepping);
    walls = new Walls(grid, model, lattice);
    float halfStepCells = GasModel.of(Stepping.REFLECTION).stageCells();
    advector = new Advector(lattice, walls, options.advection(), halfStepCells);
    pressure = new Pressure(lattice, walls, model);
    transport = new Transport(lattice, walls);
    gases = lattice.pair();
    wind = lattice.pair();
    advected = lattice.pair();
    spare = lattice.pair();
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        load(x, y);
      }
    }
  }

  /** Whether a cell has a lane. */
  private boolean covers(int x, int y) {
    return lattice.tiling().number(x, y) >= 0;
  }

  /** Takes one cell from the grid, after bringing its wind there within the model's rules. */
  void load(int x, int y) {
    loadFields(x, y);
    if (covers(x, y)) {
      walls.refresh(x, y);
    }
    vents.set(y * grid.width() + x, grid.cell(x, y) == Cell.SPACE && Walls.isLive(grid, x, y));
  }

  /** Takes the wind and the gases of every cell from the grid, and leaves the walls as they are. */
  void loadFields() {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        loadFields(x, y);
      }
    }
  }

  private void loadFields(int x, int y) {
    int cell = y * grid.width() + x;
    Cell here = grid.cell(x, y);
    for (int each = 0; each < 2; each++) {
      float limit =
          Walls.isOpen(Walls.cell(grid, x - 1 + each, y - each), here) ? GasModel.SOUND_SPEED : 0;
      float speed = Math.max(-limit, Math.min(limit, grid.wind()[2 * cell + each])) + 0f;
      grid.wind()[2 * cell + each] = speed;
      wind[each].set(x, y, speed);
      gases[each].set(x, y, here == Cell.AIR ? grid.gases()[2 * cell + each] : 0);
    }
  }

  /** Writes the fields to the grid. Adding 0 turns -0 into 0, so that equal air has equal bytes. */
  void store() {
    Tiling tiling = lattice.tiling();
    for (int number = 0; number < tiling.count(); number++) {
      int band = number / tiling.lanes();
      int lane = number % tiling.lanes();
      int left = tiling.left(number);
      int bottom = tiling.bottom(number);
      for (int y = 0; y < Math.min(HEIGHT, grid.height() - bottom); y++) {
        for (int x = 0; x < Math.min(WIDTH, grid.width() - left); x++) {
          int cell = (bottom + y) * grid.width() + left + x;
          grid.wind()[2 * cell] = wind[0].at(band, x, y)[lane] + 0f;
          grid.wind()[2 * cell + 1] = wind[1].at(band, x, y)[lane] + 0f;
          if (grid.cells()[cell] == Cell.AIR.code()) {
            grid.gases()[2 * cell] = gases[0].at(band, x, y)[lane] + 0f;
            grid.gases()[2 * cell + 1] = gases[1].at(band, x, y)[lane] + 0f;
          }
        }
      }
    }
  }

  /** Takes a step, and returns its worst residual if that is wanted, else 0. */
  double step(List<Inflow> inflows, boolean wantResidual) {
    double residual = 0;
    if (stepping != Stepping.STEADY_WIND) {
      eachFace((out, unused) -> Loops.scale(out, out, GasModel.DRAG_FACTOR), wind, wind);
    }
    switch (stepping) {
      case REFLECTION -> {
        advector.advect(wind, wind, advected);
        residual = solve(advected, wantResidual);
        move();
        eachFace(Loops::mirror, advected, wind);
        advector.advect(advected, wind, spare);
        takeBackPressure();
        residual = Math.max(residual, solve(spare, wantResidual));
        move();
        transport.diffuse(gases);
      }
      case PROJECTION -> {
        // Two half steps keep each trace within a cell.
        advector.advect(wind, wind, spare);
        advector.advect(spare, wind, advected);
        residual = solve(advected, wantResidual);
        move();
        move();
        transport.diffuse(gases);
      }
      case STEADY_WIND -> {
        move();
        move();
      }
    }
    inflows.forEach(this::apply);
    return residual;
  }

  private double solve(Field[] from, boolean wantResidual) {
    pressure.solve(from, gases, wind);
    return wantResidual ? pressure.residual() : 0;
  }

  /** The mirrored wind holds the first solve's push twice; once is right. */
  private void takeBackPressure() {
    lattice.run(
        (band, scratch) ->
            eachPlace(
                (x, y) -> {
                  for (int axis = 0; axis < 2; axis++) {
                    Loops.lessDifference(
                        spare[axis].at(band, x, y),
                        advected[axis].at(band, x, y),
                        wind[axis].at(band, x, y));
                  }
                }));
  }

  private interface Loop {
    void run(float[] out, float[] in);
  }

  private void eachFace(Loop loop, Field[] out, Field[] in) {
    lattice.run(
        (band, scratch) ->
            eachPlace(
                (x, y) -> {
                  loop.run(out[0].at(band, x, y), in[0].at(band, x, y));
                  loop.run(out[1].at(band, x, y), in[1].at(band, x, y));
                }));
  }

  /** Half a step of transport, as sweeps along x, y, y and x. */
  private void move() {
    for (int sweep = 0; sweep < 4; sweep++) {
      transport.sweep(gases, wind, sweep == 1 || sweep == 2 ? 1 : 0);
      for (int cell = vents.nextSetBit(0); cell >= 0; cell = vents.nextSetBit(cell + 1)) {
        int x = cell % grid.width();
        int y = cell / grid.width();
        for (int gas = 0; gas < 2; gas++) {
          grid.gases()[2 * cell + gas] += gases[gas].get(x, y);
          gases[gas].set(x, y, 0);
        }
      }
    }
  }

  private void apply(Inflow inflow) {
    int x = inflow.cell() % grid.width();
    int y = inflow.cell() / grid.width();
    gases[0].addOrEmpty(x, y, inflow.oxygen());
    gases[1].addOrEmpty(x, y, inflow.carbonDioxide());
  }
}
