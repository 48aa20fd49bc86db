package hotplate.cpufluid.gas;

import java.util.List;

/** Moves densities by fluxes through the faces, and diffuses them. */
final class Transport {
  // Scratch arrays: two places of the density's rim, and two slopes, take turns.
  private static final int RIM = 0;
  private static final int SLOPE = 2;
  private static final int FLUX = 4;
  private static final int GATHERED = 5;

  private final Lattice lattice;
  private final Walls walls;
  private final Holes holes;

  Transport(Lattice lattice, Walls walls, Holes holes) {
    this.lattice = lattice;
    this.walls = walls;
    this.holes = holes;
  }

  /** Half a step of transport, as sweeps along x, y, y and x. */
  void move(List<Density> densities, Field[] wind) {
    for (int sweep = 0; sweep < 4; sweep++) {
      int axis = sweep == 1 || sweep == 2 ? 1 : 0;
      lattice.runAwake((band, scratch) -> sweep(band, scratch, densities, wind[axis], axis));
      densities.forEach(density -> lattice.swapAwake(density.now, density.next));
    }
  }

  private void sweep(int band, Scratch scratch, List<Density> densities, Field wind, int axis) {
    int length = lattice.tiling().side(axis);
    Field smooth = walls.smooth[axis];
    for (int line = 0; line < lattice.tiling().side(1 - axis); line++) {
      smooth.near(band, axis, -1, line, scratch.array(GATHERED));
      smooth.near(band, axis, length, line, scratch.array(GATHERED + 1));
      wind.near(band, axis, length, line, scratch.array(GATHERED + 2));
      for (Density density : densities) {
        sweepLine(band, scratch, density, wind, axis, line);
      }
    }
    for (Density density : densities) {
      holes.vent(band, density);
    }
  }

  private void sweepLine(
      int band, Scratch scratch, Density density, Field wind, int axis, int line) {
    int length = lattice.tiling().side(axis);
    Field now = density.now;
    float[] flux = scratch.array(FLUX);
    float[] low = now.near(band, axis, -1, line, scratch.array(RIM + 1));
    float[] high = now.at(band, axis, 0, line);
    float[] lowSlope = scratch.array(SLOPE + 1);
    float[] lowest = now.near(band, axis, -2, line, scratch.array(RIM));
    Loops.slope(lowSlope, lowest, low, high, scratch.array(GATHERED));
    for (int face = 0; face <= length; face++) {
      boolean last = face == length;
      float[] beyond = now.near(band, axis, face + 1, line, scratch.array(RIM + (last ? 1 : 0)));
      float[] highSlope = scratch.array(SLOPE + face % 2);
      float[] smooth =
          last ? scratch.array(GATHERED + 1) : walls.smooth[axis].at(band, axis, face, line);
      float[] speed = last ? scratch.array(GATHERED + 2) : wind.at(band, axis, face, line);
      Loops.slope(highSlope, low, high, beyond, smooth);
      if (face == 0) {
        Loops.flux(flux, speed, low, lowSlope, high, highSlope);
      } else {
        float[] left = density.next.at(band, axis, face - 1, line);
        Loops.fluxAndBalance(flux, left, speed, low, lowSlope, high, highSlope);
      }
      low = high;
      high = beyond;
      lowSlope = highSlope;
    }
  }

  /** One step of diffusion and decay, in still air too. */
  void diffuse(List<Density> densities) {
    lattice.runAll((band, scratch) -> diffuse(band, scratch, densities));
    for (Density density : densities) {
      for (int band = 0; band < lattice.tiling().bands(); band++) {
        density.now.swap(band, density.next);
      }
    }
  }

  private void diffuse(int band, Scratch scratch, List<Density> densities) {
    float[] around = scratch.array(2);
    for (Density density : densities) {
      for (int y = 0; y < lattice.tiling().height(); y++) {
        for (int x = 0; x < lattice.tiling().width(); x++) {
          density.now.sumOfNeighbours(band, x, y, scratch, around);
          Loops.diffuse(
              density.next.at(band, x, y),
              density.now.at(band, x, y),
              around,
              walls.neighbours.at(band, x, y),
              walls.air.at(band, x, y),
              density.diffusion,
              density.decay);
        }
      }
    }
  }
}
