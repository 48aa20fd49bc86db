package hotplate.bench.rules;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.QuantityView;
import hotplate.api.fluid.Readings;

/** Air that charges its solver's work to an {@link AirClock}. */
record TimedAir(Air air, AirClock clock) implements Air {
  @Override
  public void step() {
    clock.charge(air::step);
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
  public void add(Disc where, Quantity quantity, double amount) {
    air.add(where, quantity, amount);
  }

  @Override
  public void push(Disc where, double windX, double windY) {
    air.push(where, windX, windY);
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
  public QuantityReadings readings(Quantity quantity) {
    return air.readings(quantity);
  }

  @Override
  public QuantityView view(Quantity quantity) {
    return air.view(quantity);
  }

  @Override
  public byte[] snapshot() {
    return air.snapshot();
  }

  @Override
  public boolean load(byte[] snapshot) {
    return clock.chargeFor(() -> air.load(snapshot));
  }

  @Override
  public void close() {
    clock.charge(air::close);
  }
}
