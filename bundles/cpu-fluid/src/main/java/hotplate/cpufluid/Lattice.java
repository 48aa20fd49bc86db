package hotplate.cpufluid;

import static hotplate.cpufluid.Tiling.HEIGHT;
import static hotplate.cpufluid.Tiling.WIDTH;

import java.util.Arrays;

/** A tiling with the threads that work on it: makes fields, and runs passes over them. */
final class Lattice {
  /** Work on one band. */
  interface Pass {
    void run(int band, Scratch scratch);
  }

  /** Work on one place of the tile. */
  interface Place {
    void run(int x, int y);
  }

  private final Tiling tiling;
  private final WorkerPool workers;
  private final Scratch[] scratches;

  Lattice(Tiling tiling, WorkerPool workers) {
    this.tiling = tiling;
    this.workers = workers;
    scratches = new Scratch[workers.threads()];
    Field any = field();
    Arrays.setAll(scratches, unused -> new Scratch(any, tiling.lanes()));
  }

  Tiling tiling() {
    return tiling;
  }

  Field field() {
    return new Field(tiling);
  }

  /** A field for each axis, or for each gas. */
  Field[] pair() {
    return new Field[] {field(), field()};
  }

  /** Runs a pass on all bands. It must not write a place that it reads in another band. */
  void run(Pass pass) {
    workers.run(tiling.bands(), (band, thread) -> pass.run(band, scratches[thread]));
  }

  static void eachPlace(Place place) {
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        place.run(x, y);
      }
    }
  }
}
