package hotplate.cpufluid.classic;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Push;
import hotplate.api.fluid.solver.QuantityInflow;
import hotplate.cpufluid.flow.Column;
import hotplate.cpufluid.flow.Flow;
import hotplate.cpufluid.flow.Sources;
import hotplate.cpufluid.flow.WindLimit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** The classic model with the multigrid solve: in the grid itself, on one thread. */
public final class ClassicFlow implements Flow {
  /** The model has no speed of sound. This limit only keeps it finite. */
  private static final float WIND_LIMIT = 1000;

  private static final float STEP_CELLS = (float) (Air.STEP_SECONDS / Air.CELL_METRES);

  /** A quantity's density under this is 0. */
  private static final float LEAST = 1e-15f;

  private final AirGrid grid;
  private final AirSetup setup;
  private final ClassicAdvector advector;
  private final float[] advected;
  private final float[] mirrored;
  private Faces faces;
  private Projection projection;
  private int iterations;

  public ClassicFlow(AirGrid grid, AirSetup setup) {
    this.grid = grid;
    this.setup = setup;
    advector = new ClassicAdvector(grid, setup.options().advection());
    advected = new float[grid.wind().length];
    mirrored = new float[grid.wind().length];
    faces = new Faces(grid);
    projection = new Projection(grid, faces);
    load();
  }

  @Override
  public double step(Sources sources, BitSet present, boolean wantResidual) {
    List<Quantity> quantities = present.stream().mapToObj(setup.quantities()::get).toList();
    List<Column> densities = new ArrayList<>(List.of(Column.gas(grid, 0), Column.gas(grid, 1)));
    quantities.forEach(each -> densities.add(Column.of(grid, each)));
    advector.advectDensities(faces, densities, STEP_CELLS);
    boolean steady = setup.options().stepping() == Stepping.STEADY_WIND;
    double residual = steady ? 0 : moveWind();
    quantities.forEach(this::diffuseAndDecay);
    add(sources, steady);
    return residual;
  }

  private double moveWind() {
    float[] wind = grid.wind();
    int stages = setup.options().stepping() == Stepping.REFLECTION ? 2 : 1;
    double residual = 0;
    iterations = 0;
    projection.control();
    for (int stage = 0; stage < stages; stage++) {
      advector.advectWind(faces, stage == 0 ? wind : mirrored, STEP_CELLS / stages, advected);
      System.arraycopy(advected, 0, wind, 0, wind.length);
      residual = Math.max(residual, projection.project(wind, setup.options().iterations()));
      iterations = Math.max(iterations, projection.iterations());
      for (int at = 0; at < wind.length; at++) {
        wind[at] = WindLimit.clamp(wind[at], WIND_LIMIT);
        mirrored[at] = 2 * wind[at] - advected[at];
      }
    }
    return residual;
  }

  private void diffuseAndDecay(Quantity quantity) {
    float[] density = grid.densities(quantity);
    float[] before = advected;
    float diffusion = quantity.stepDiffusion();
    float decay = quantity.stepDecay();
    System.arraycopy(density, 0, before, 0, density.length);
    for (int cell = 0; cell < density.length; cell++) {
      if (grid.cells()[cell] == Cell.AIR.code()) {
        float seep = 0;
        for (int face = 0; diffusion > 0 && face < Faces.COUNT; face++) {
          int other = cell + faces.beyond[face];
          if (faces.isOpen(cell, face) && grid.cells()[other] == Cell.AIR.code()) {
            seep += before[other] - before[cell];
          }
        }
        float left = (before[cell] + diffusion * seep) * decay;
        density[cell] = left < LEAST ? 0 : left;
      }
    }
  }

  private void add(Sources sources, boolean steady) {
    for (Inflow inflow : sources.gases()) {
      add(grid.gases(), 2 * inflow.cell(), inflow.oxygen());
      add(grid.gases(), 2 * inflow.cell() + 1, inflow.carbonDioxide());
    }
    for (QuantityInflow inflow : sources.quantities()) {
      Quantity quantity = setup.quantities().get(inflow.quantity());
      add(grid.densities(quantity), inflow.cell(), inflow.density());
    }
    float[] wind = grid.wind();
    for (Push push : steady ? List.<Push>of() : sources.pushes()) {
      int at = 2 * push.cell();
      wind[at] = WindLimit.clamp(wind[at] + push.windX(), WIND_LIMIT);
      wind[at + 1] = WindLimit.clamp(wind[at + 1] + push.windY(), WIND_LIMIT);
    }
  }

  private static void add(float[] densities, int at, float amount) {
    densities[at] = Math.max(0, densities[at] + amount);
  }

  @Override
  public int iterations() {
    return iterations;
  }

  @Override
  public void store() {
    // The grid is all the state that there is.
  }

  @Override
  public void cellsChanged(Collection<Integer> cells) {
    faces = new Faces(grid);
    projection = new Projection(grid, faces);
    load();
  }

  @Override
  public void load() {
    WindLimit.apply(grid, WIND_LIMIT);
  }

  @Override
  public void close() {
    // It holds nothing but memory.
  }
}
