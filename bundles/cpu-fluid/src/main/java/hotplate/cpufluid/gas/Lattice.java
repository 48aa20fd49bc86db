package hotplate.cpufluid.gas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A tiling with the threads that work on it: makes fields, and runs passes over them. */
final class Lattice {
  /** Work on one band. It must not write a place that it reads in another band. */
  interface Pass {
    void run(int band, Scratch scratch);
  }

  private final Tiling tiling;
  private final WorkerPool workers;
  private final Scratch[] scratches;
  private final List<Field> workingFields = new ArrayList<>();
  private int[] awake = {};

  Lattice(Tiling tiling, WorkerPool workers) {
    this.tiling = tiling;
    this.workers = workers;
    scratches = new Scratch[workers.threads()];
    Field any = field();
    Arrays.setAll(scratches, unused -> new Scratch(tiling, any));
  }

  Tiling tiling() {
    return tiling;
  }

  Field field() {
    return new Field(tiling);
  }

  /** A field that the wind's passes write, and that is 0 in a band which they skip. */
  Field workingField() {
    workingFields.add(field());
    return workingFields.get(workingFields.size() - 1);
  }

  /** Chooses the bands that {@link #runAwake} works on. At first there are none. */
  void wake(IntPredicate isAwake) {
    for (int band : awake) {
      if (!isAwake.test(band)) {
        workingFields.forEach(field -> field.clear(band));
      }
    }
    awake = IntStream.range(0, tiling.bands()).filter(isAwake).toArray();
  }

  int awakeBands() {
    return awake.length;
  }

  void runAll(Pass pass) {
    workers.run(tiling.bands(), (band, thread) -> pass.run(band, scratches[thread]));
  }

  void runAwake(Pass pass) {
    int[] bands = awake;
    workers.run(bands.length, (number, thread) -> pass.run(bands[number], scratches[thread]));
  }

  /** Trades two fields' values in the bands that are awake. */
  void swapAwake(Field one, Field other) {
    for (int band : awake) {
      one.swap(band, other);
    }
  }
}
