package hotplate.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityView;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.testkit.StillAir;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HostedQuantitiesTest {
  private static final Quantity HEAT = Quantity.named("heat").withDecay(1);
  private static final AirSetup SETUP = AirSetup.DEFAULT.carrying(HEAT);
  private static final Disc OVEN = new Disc(2, 2, 1);

  private final HostedAir solved =
      new HostedAir(Optional.of(new SolverPool(setup -> new StillAir())), List.of());
  private final HostedAir unsolved = new HostedAir(Optional.empty(), List.of());

  private static void tick(Air air, List<Float> felt) {
    air.add(OVEN, HEAT, 1);
    air.probe(3, OVEN);
    air.step();
    felt.add(air.readings(HEAT).sample(3).orElse(-1f));
  }

  @Test
  void aRunWithNoSolverFeelsTheRecordedHeat() {
    var felt = new ArrayList<Float>();
    var replayed = new ArrayList<Float>();
    try (Air air = solved.open(new AirGrid(16, 16), SETUP);
        Air standIn = unsolved.open(new AirGrid(16, 16), SETUP)) {
      for (int tick = 0; tick < 20; tick++) {
        List<AllReadings> stored =
            solved.answering(Optional.empty(), () -> tick(air, felt)).stream()
                .map(each -> AllReadings.fromBytes(each.toBytes()))
                .toList();
        unsolved.answering(Optional.of(stored), () -> tick(standIn, replayed));
      }
    }
    assertThat(felt.get(19)).isGreaterThan(felt.get(13)).isPositive();
    assertThat(replayed).isEqualTo(felt);
  }

  @Test
  void aRunWithNoSolverDrawsItsTwinsQuantityAndRefusesAnUndeclaredOne() {
    try (Air air = solved.open(new AirGrid(16, 16), SETUP);
        Air standIn = unsolved.open(new AirGrid(16, 16), SETUP)) {
      assertThat(standIn.view(HEAT)).isEqualTo(QuantityView.NONE);
      unsolved.drawFrom(solved);
      assertThat(standIn.view(HEAT)).hasSameClassAs(air.view(HEAT));
      assertThatThrownBy(() -> standIn.add(OVEN, Quantity.named("steam"), 1))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }
}
