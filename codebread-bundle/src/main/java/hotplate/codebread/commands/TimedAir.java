package hotplate.codebread.commands;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;

/** Air that adds up the time spent in its steps. */
final class TimedAir implements Air {
  private final Air air;
  private long steppingNanos;

  TimedAir(Air air) {
    this.air = air;
  }

  long steppingNanos() {
    return steppingNanos;
  }

  @Override
  public void step() {
    long start = System.nanoTime();
    air.step();
    steppingNanos += System.nanoTime() - start;
  }

  @Override
  public void setCell(int x, int y, Cell cell) {
    air.setCell(x, y, cell);
  }

  @Override
  public void add(Disc where, double oxygen, double carbonDioxide) {
    air.add(where, oxygen, carbonDioxide);
  }

  @Override
  public void probe(int id, Disc where) {
    air.probe(id, where);
  }

  @Override
  public boolean syncsNext() {
    return air.syncsNext();
  }

  @Override
  public Readings readings() {
    return air.readings();
  }

  @Override
  public AirView view() {
    return air.view();
  }

  @Override
  public byte[] snapshot() {
    return air.snapshot();
  }

  @Override
  public void close() {
    air.close();
  }
}
