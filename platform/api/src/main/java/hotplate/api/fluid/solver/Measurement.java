package hotplate.api.fluid.solver;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Readings.Sample;
import java.util.ArrayList;
import java.util.List;

/**
 * What a solver found, as sums of densities: over cells that are not space, and over those that
 * are.
 *
 * @param samples one for each probe, in order; a cell's wind is the mean of its opposite faces
 */
public record Measurement(
    double oxygen,
    double carbonDioxide,
    double ventedOxygen,
    double ventedCarbonDioxide,
    List<Sample> samples) {

  /** Copies the samples. */
  public Measurement {
    samples = List.copyOf(samples);
  }

  /** Measures a grid in memory, and leaves it unchanged. */
  public static Measurement of(AirGrid grid, List<int[]> probes) {
    byte[] cells = grid.cells();
    float[] gases = grid.gases();
    byte space = Cell.SPACE.code();
    double oxygen = 0;
    double carbonDioxide = 0;
    double ventedOxygen = 0;
    double ventedCarbonDioxide = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == space) {
        ventedOxygen += gases[2 * cell];
        ventedCarbonDioxide += gases[2 * cell + 1];
      } else {
        oxygen += gases[2 * cell];
        carbonDioxide += gases[2 * cell + 1];
      }
    }
    List<Sample> samples = new ArrayList<>(probes.size());
    for (int[] probe : probes) {
      samples.add(sample(grid, probe));
    }
    return new Measurement(oxygen, carbonDioxide, ventedOxygen, ventedCarbonDioxide, samples);
  }

  private static Sample sample(AirGrid grid, int[] probe) {
    float[] gases = grid.gases();
    float[] wind = grid.wind();
    double oxygen = 0;
    double carbonDioxide = 0;
    double windX = 0;
    double windY = 0;
    for (int cell : probe) {
      oxygen += gases[2 * cell];
      carbonDioxide += gases[2 * cell + 1];
      // Past the end of a row lies the next row's first face, which is shut like the one meant.
      int east = 2 * (cell + 1);
      int north = 2 * (cell + grid.width()) + 1;
      windX += wind[2 * cell] + (east < wind.length ? wind[east] : 0);
      windY += wind[2 * cell + 1] + (north < wind.length ? wind[north] : 0);
    }
    double share = 1.0 / Math.max(1, probe.length);
    return new Sample(
        (float) (oxygen * share),
        (float) (carbonDioxide * share),
        (float) (windX * share / 2),
        (float) (windY * share / 2));
  }
}
