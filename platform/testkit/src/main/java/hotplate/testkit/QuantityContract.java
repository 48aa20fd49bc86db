package hotplate.testkit;

import static hotplate.testkit.AirScenes.carve;
import static hotplate.testkit.AirScenes.each;
import static hotplate.testkit.AirScenes.gridOf;
import static hotplate.testkit.AirScenes.rubble;
import static hotplate.testkit.AirScenes.run;
import static hotplate.testkit.AirScenes.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What games rely on of further quantities, whether or not the wind moves them. */
public abstract class QuantityContract {
  /** Diffuses, and does not decay. */
  protected static final Quantity HEAT = Quantity.named("heat").withDiffusivity(0.8);

  /** Decays, and does not diffuse. */
  protected static final Quantity SMOKE = Quantity.named("smoke").withDecay(0.7);

  /** Does neither. */
  protected static final Quantity DYE = Quantity.named("dye");

  /** An odd count of quantities, for solvers that work on pairs. */
  protected static final AirSetup THREE = AirSetup.DEFAULT.carrying(HEAT, SMOKE, DYE);

  private static final Disc LEFT_ROOM = new Disc(1.4, 2, 4);
  private static final Disc RIGHT_ROOM = new Disc(3.9, 2, 4);
  private static final double ROOM_AREA = 9 * 14 * Air.CELL_METRES * Air.CELL_METRES;

  /** The provider under test. */
  protected abstract SolverProvider provider();

  /** Two full rooms of 9 by 14 cells, with a wall between them. The left one has smoke. */
  private static AirGrid sealedRooms() {
    AirGrid grid = solid(21, 16);
    carve(grid, 1, 1, 9, 14, 1);
    carve(grid, 11, 1, 9, 14, 1);
    each(1, 1, 9, 14, (x, y) -> grid.setDensity(x, y, SMOKE, 2));
    return grid;
  }

  @Test
  void eachOfSixIsGivenProbedAndTakenOnItsOwnSideOfAWall() {
    AirSetup six = AirSetup.DEFAULT;
    for (int each = 0; each < AirSetup.MAX_QUANTITIES; each++) {
      six = six.carrying(Quantity.named("q" + each).withDiffusivity(0.1 * each));
    }
    try (Air air = provider().open(sealedRooms(), six)) {
      for (Quantity each : six.quantities()) {
        air.add(RIGHT_ROOM, each, (1 + six.indexOf(each)) * ROOM_AREA);
      }
      run(air, 6);
      air.probe(1, LEFT_ROOM);
      air.probe(2, RIGHT_ROOM);
      air.add(RIGHT_ROOM, six.quantities().get(4), -1000);
      run(air, 7);
      for (Quantity each : six.quantities()) {
        float given = 1 + six.indexOf(each);
        assertThat(air.readings(each).sample(1)).contains(0f);
        assertThat(air.readings(each).sample(2).orElseThrow()).isCloseTo(given, within(1e-5f));
        assertThat(air.readings(each).total()).isCloseTo(given * ROOM_AREA, within(1e-4));
      }
      run(air, 6);
      assertThat(air.readings(six.quantities().get(4)).total()).isZero();
      assertThat(air.readings(six.quantities().get(5)).total()).isPositive();
    }
  }

  @Test
  void decayIsExponentialInTheAirAndInAShutDoor() {
    try (Air air = provider().open(sealedRooms(), THREE)) {
      assertThat(air.readings(SMOKE).total()).isEqualTo(2 * ROOM_AREA);
      each(1, 1, 4, 14, (x, y) -> air.setCell(x, y, Cell.SOLID));
      run(air, 37);
      double seconds = air.readings().step() * Air.STEP_SECONDS;
      assertThat(air.readings(SMOKE).total())
          .isCloseTo(2 * ROOM_AREA * Math.exp(-0.7 * seconds), withinPercentage(0.001));
    }
  }

  @Test
  void aRestoredAirMatchesQuantitiesByName() {
    try (Air gasesAlone = provider().open(sealedRooms(), AirSetup.DEFAULT);
        Air three = provider().restore(gasesAlone.snapshot(), THREE)) {
      assertThat(gridOf(three).densities(SMOKE)).containsOnly(0);
      three.add(LEFT_ROOM, HEAT, 1);
      three.add(LEFT_ROOM, DYE, 2);
      run(three, 3);
      three.add(LEFT_ROOM, HEAT, 4);
      three.add(LEFT_ROOM, DYE, 8);
      try (Air one = provider().restore(three.snapshot(), AirSetup.DEFAULT.carrying(DYE))) {
        run(one, 18);
        assertThat(one.readings(DYE).total()).isCloseTo(10, within(1e-4));
        assertThat(gridOf(one).densities(HEAT)).containsOnly(0);
      }
    }
  }

  @Test
  void aRunRestoredOrLoadedBetweenSyncsEqualsAnUndisturbedOne() {
    assertRestorable(THREE);
  }

  /** Asserts that restoring, and loading where it is offered, changes no bit of a busy run. */
  protected final void assertRestorable(AirSetup setup) {
    AirGrid grid = rubble(37, 22, 1);
    each(20, 0, 17, 22, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    for (Quantity quantity : setup.quantities()) {
      each(0, 0, 37, 22, (x, y) -> grid.setDensity(x, y, quantity, (x * y) % 3));
    }
    var snapshots = new ArrayList<byte[]>();
    try (Air air = provider().open(grid, setup)) {
      for (int tick = 0; tick <= 20; tick++) {
        snapshots.add(air.snapshot());
        meddleAndStep(air, grid, setup, tick);
      }
    }
    try (Air air = provider().restore(snapshots.get(9), setup)) {
      for (int from : List.of(9, 0, 12, 4)) {
        if (from != 9 && !air.load(snapshots.get(from))) {
          return;
        }
        for (int tick = from; tick < from + 8; tick++) {
          meddleAndStep(air, grid, setup, tick);
        }
        assertThat(air.snapshot()).as("from tick %d", from).isEqualTo(snapshots.get(from + 8));
      }
    }
  }

  /** Plays a tick of a busy game with fans and sources of every quantity. */
  protected static void meddleAndStep(Air air, AirGrid grid, AirSetup setup, int tick) {
    AirScenes.meddle(air, grid, tick);
    Random random = new Random(tick * 104_729L);
    var disc =
        new Disc(
            random.nextInt(grid.width()) * Air.CELL_METRES,
            random.nextInt(grid.height()) * Air.CELL_METRES,
            1);
    air.push(disc, random.nextDouble(-9, 9), random.nextDouble(-9, 9));
    setup.quantities().forEach(each -> air.add(disc, each, random.nextDouble(-1, 2)));
    air.step();
  }

  @Test
  void mistakesAreRefusedAndChangeNothing() {
    try (Air air = provider().open(sealedRooms(), THREE)) {
      byte[] before = air.snapshot();
      assertThatThrownBy(() -> air.add(LEFT_ROOM, Quantity.named("steam"), 1))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContainingAll("steam", "heat");
      assertThatThrownBy(() -> air.add(LEFT_ROOM, HEAT, Double.NaN))
          .isInstanceOf(ProblemException.class);
      assertThatThrownBy(() -> air.push(LEFT_ROOM, 0, Double.POSITIVE_INFINITY))
          .isInstanceOf(ProblemException.class);
      assertThat(air.snapshot()).isEqualTo(before);
    }
  }
}
