package hotplate.cpufluid;

import static hotplate.cpufluid.Lattice.eachPlace;
import static hotplate.cpufluid.Tiling.HEIGHT;
import static hotplate.cpufluid.Tiling.WIDTH;

/** Moves the gases by fluxes through the faces, and diffuses them. */
final class Transport {
  private final Lattice lattice;
  private final Walls walls;
  private final Field[] slopes;
  private final Field[] spare;

  Transport(Lattice lattice, Walls walls) {
    this.lattice = lattice;
    this.walls = walls;
    slopes = lattice.pair();
    spare = lattice.pair();
  }

  /** One sweep along an axis. It replaces the elements of {@code gases}. */
  void sweep(Field[] gases, Field[] wind, int axis) {
    lattice.run((band, scratch) -> findSlopes(band, scratch, gases, axis));
    lattice.run(
        (band, scratch) -> {
          PaddedBand speed = scratch.padded(0, wind[axis], band);
          for (int gas = 0; gas < 2; gas++) {
            PaddedBand q = scratch.padded(1, gases[gas], band);
            PaddedBand slope = scratch.padded(2, slopes[gas], band);
            for (int line = 0; line < (axis == 0 ? HEIGHT : WIDTH); line++) {
              sweepLine(band, scratch, speed, q, slope, spare[gas], axis, line);
            }
          }
        });
    swap(gases);
  }

  private void findSlopes(int band, Scratch scratch, Field[] gases, int axis) {
    for (int gas = 0; gas < 2; gas++) {
      PaddedBand q = scratch.padded(0, gases[gas], band);
      Field slope = slopes[gas];
      eachPlace(
          (x, y) ->
              Loops.halfSlope(
                  slope.at(band, x, y),
                  q.at(x, y, axis, -1, 0),
                  q.at(x, y),
                  q.at(x, y, axis, 1, 0),
                  walls.smooth[axis].at(band, x, y)));
    }
  }

  private static void sweepLine(
      int band,
      Scratch scratch,
      PaddedBand speed,
      PaddedBand q,
      PaddedBand slope,
      Field out,
      int axis,
      int line) {
    for (int face = 0; face <= (axis == 0 ? WIDTH : HEIGHT); face++) {
      int x = axis == 0 ? face : line;
      int y = axis == 0 ? line : face;
      float[] behind = q.at(x, y, axis, -1, 0);
      float[] flux = scratch.array(face % 2);
      Loops.flux(
          flux, speed.at(x, y), behind, slope.at(x, y, axis, -1, 0), q.at(x, y), slope.at(x, y));
      if (face > 0) {
        float[] result = out.at(band, x - 1 + axis, y - axis);
        Loops.balance(result, behind, scratch.array(1 - face % 2), flux);
      }
    }
  }

  /** One step of diffusion. It replaces the elements of {@code gases}. */
  void diffuse(Field[] gases) {
    lattice.run(
        (band, scratch) -> {
          PaddedBand[] inner = {
            scratch.padded(0, walls.inner[0], band), scratch.padded(1, walls.inner[1], band)
          };
          for (int gas = 0; gas < 2; gas++) {
            PaddedBand q = scratch.padded(2, gases[gas], band);
            Field out = spare[gas];
            eachPlace(
                (x, y) -> {
                  for (int axis = 0; axis < 2; axis++) {
                    Loops.seep(
                        scratch.array(axis),
                        q.at(x, y, axis, -1, 0),
                        q.at(x, y),
                        q.at(x, y, axis, 1, 0),
                        inner[axis].at(x, y),
                        inner[axis].at(x, y, axis, 1, 0));
                  }
                  Loops.diffuse(out.at(band, x, y), q.at(x, y), scratch.array(0), scratch.array(1));
                });
          }
        });
    swap(gases);
  }

  private void swap(Field[] gases) {
    for (int gas = 0; gas < 2; gas++) {
      Field old = gases[gas];
      gases[gas] = spare[gas];
      spare[gas] = old;
    }
  }
}
