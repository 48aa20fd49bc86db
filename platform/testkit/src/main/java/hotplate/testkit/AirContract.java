package hotplate.testkit;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static hotplate.testkit.AirScenes.carve;
import static hotplate.testkit.AirScenes.each;
import static hotplate.testkit.AirScenes.gridOf;
import static hotplate.testkit.AirScenes.meanOxygen;
import static hotplate.testkit.AirScenes.meddle;
import static hotplate.testkit.AirScenes.rubble;
import static hotplate.testkit.AirScenes.run;
import static hotplate.testkit.AirScenes.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings.Sample;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What games rely on, whatever the physics: syncs, discs and snapshots. */
public abstract class AirContract {
  private static final Disc LEFT_ROOM = new Disc(2.4, 2, 1);
  private static final Disc RIGHT_ROOM = new Disc(2.9, 2, 1);
  private static final double AREA = Air.CELL_METRES * Air.CELL_METRES;

  /** The provider under test. */
  protected abstract SolverProvider provider();

  /** A full room and an empty one, each 9 by 14 cells, with a wall at x = 10 between them. */
  private Air openSealedRooms() {
    AirGrid grid = solid(21, 16);
    carve(grid, 1, 1, 9, 14, 1);
    carve(grid, 11, 1, 9, 14, 0);
    return provider().open(grid, DEFAULT);
  }

  @Test
  void aProbeIsAnsweredOneSyncLateAndOnlyOnce() {
    try (Air air = openSealedRooms()) {
      assertThat(air.readings().oxygen()).isEqualTo(9 * 14 * AREA);
      air.probe(7, LEFT_ROOM);
      for (int step = 0; step < 13; step++) {
        assertThat(air.syncsNext()).isEqualTo(step % 6 == 0);
        air.step();
        assertThat(air.readings().sample(7).isPresent()).isEqualTo(step >= 6 && step < 12);
      }
      assertThat(air.readings().step()).isEqualTo(6);
    }
  }

  @Test
  void probesStopAtWallsAndFindNothingOutsideTheGrid() {
    try (Air air = openSealedRooms()) {
      air.probe(1, LEFT_ROOM);
      air.probe(2, RIGHT_ROOM);
      air.probe(3, new Disc(0.1, 2, 1));
      air.probe(4, new Disc(-1e300, 1e300, 16));
      run(air, 7);
      assertThat(air.readings().samples().values())
          .extracting(Sample::oxygen)
          .containsExactly(1f, 0f, 1f, 0f);
    }
  }

  @Test
  void thousandsOfProbesAreAllAnswered() {
    try (Air air = openSealedRooms()) {
      for (int id = 0; id < 2000; id++) {
        air.probe(id, id % 3 == 0 ? LEFT_ROOM : RIGHT_ROOM);
      }
      run(air, 7);
      assertThat(air.readings().samples())
          .hasSize(2000)
          .allSatisfy((id, sample) -> assertThat(sample.oxygen()).isEqualTo(id % 3 == 0 ? 1 : 0));
    }
  }

  @Test
  void aSourceWaitsForTheSyncThenGivesItsAmountOnceOnItsOwnSideOfTheWall() {
    try (Air air = openSealedRooms()) {
      air.step();
      air.add(RIGHT_ROOM, 0.5, 0.25);
      run(air, 5);
      assertThat(meanOxygen(gridOf(air), 11, 1, 9, 14)).isZero();
      run(air, 19);
      assertThat(meanOxygen(gridOf(air), 11, 1, 9, 14) * 9 * 14 * AREA)
          .isCloseTo(0.5, within(1e-5));
      assertThat(air.readings().oxygen()).isCloseTo(9 * 14 * AREA + 0.5, within(1e-5));
      assertThat(air.readings().carbonDioxide()).isCloseTo(0.25, within(1e-5));
    }
  }

  @Test
  void aSinkTakesNoMoreThanIsThere() {
    try (Air air = openSealedRooms()) {
      air.add(new Disc(1, 2, 8), -1000, -1000);
      run(air, 13);
      assertThat(air.readings().oxygen()).isZero();
      assertThat(air.readings().carbonDioxide()).isZero();
    }
  }

  @Test
  void aShutDoorKeepsItsGasAndAHoleVentsItsOwn() {
    try (Air air = openSealedRooms()) {
      each(1, 1, 9, 14, (x, y) -> air.setCell(x, y, x == 1 ? Cell.SPACE : Cell.SOLID));
      run(air, 19);
      assertThat(air.readings().oxygen()).isEqualTo(8 * 14 * AREA);
      assertThat(air.readings().ventedOxygen()).isEqualTo(14 * AREA);
      air.setCell(5, 5, Cell.AIR);
      run(air, 6);
      air.probe(0, new Disc(1.3, 1.3, 1));
      run(air, 12);
      assertThat(air.readings().sample(0)).contains(new Sample(1, 0, 0, 0));
    }
  }

  @Test
  void aRunRestoredAtEveryTickEqualsAnUndisturbedOne() {
    assertRestorable(DEFAULT, 14);
  }

  /**
   * Asserts that restoring at every tick changes no bit of any reading, or of the last snapshot.
   */
  protected final void assertRestorable(AirOptions options, int ticks) {
    AirGrid grid = rubble(37, 22, 1);
    each(20, 0, 17, 22, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    try (Air undisturbed = provider().open(grid, options)) {
      byte[] snapshot = undisturbed.snapshot();
      for (int tick = 0; tick < ticks; tick++) {
        meddle(undisturbed, grid, tick);
        undisturbed.step();
        try (Air restored = provider().restore(snapshot, options)) {
          meddle(restored, grid, tick);
          restored.step();
          assertThat(restored.readings()).isEqualTo(undisturbed.readings());
          snapshot = restored.snapshot();
        }
      }
      assertThat(undisturbed.readings().samples()).isNotEmpty();
      assertThat(snapshot).isEqualTo(undisturbed.snapshot());
    }
  }

  /** Whether the provider's solvers load in place. One that does not must refuse every load. */
  protected boolean loadsInPlace() {
    return false;
  }

  @Test
  void afterALoadTheAirGoesOnAsAFreshlyRestoredOne() {
    assertLoadable(DEFAULT);
  }

  /**
   * Loads earlier and later states, with other walls, into one air that is between two syncs, and
   * asserts that each goes on bit for bit as the run that it came from.
   */
  protected final void assertLoadable(AirOptions options) {
    AirGrid grid = rubble(37, 22, 1);
    each(20, 0, 17, 22, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    int ticksAfterLoad = Air.SYNC_STEPS + 2;
    var snapshots = new ArrayList<byte[]>();
    try (Air original = provider().open(grid, options)) {
      for (int tick = 0; tick <= 15 + ticksAfterLoad; tick++) {
        snapshots.add(original.snapshot());
        meddle(original, grid, tick);
        original.step();
      }
    }
    try (Air air = provider().restore(snapshots.get(0), options)) {
      for (int from : List.of(15, 0, 6, 13)) {
        // Leaves requests, inflows, a measurement and unfinished steps for the load to drop.
        for (int tick = 0; tick <= Air.SYNC_STEPS; tick++) {
          meddle(air, grid, 100 + from + tick);
          air.step();
        }
        if (!air.load(snapshots.get(from))) {
          assertThat(loadsInPlace()).as("whether loading was promised").isFalse();
          assertRefused(air, snapshots.get(from));
          return;
        }
        assertThat(air.snapshot()).as("loaded at tick %d", from).isEqualTo(snapshots.get(from));
        for (int tick = from; tick < from + ticksAfterLoad; tick++) {
          meddle(air, grid, tick);
          air.step();
        }
        assertThat(air.snapshot())
            .as("played on from tick %d", from)
            .isEqualTo(snapshots.get(from + ticksAfterLoad));
      }
    }
  }

  @Test
  void aStateOfAnotherSizeIsNotLoaded() {
    try (Air air = openSealedRooms();
        Air other = new StillAir().open(solid(16, 21), DEFAULT)) {
      assertRefused(air, other.snapshot());
    }
  }

  private static void assertRefused(Air air, byte[] snapshot) {
    byte[] before = air.snapshot();
    assertThat(air.load(snapshot)).isFalse();
    assertThat(air.snapshot()).isEqualTo(before);
  }

  @Test
  void aSourceThatIsNoUsableNumberIsRefusedAndChangesNothing() {
    try (Air air = openSealedRooms()) {
      byte[] before = air.snapshot();
      for (double amount :
          List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e300)) {
        assertThatThrownBy(() -> air.add(LEFT_ROOM, 1, amount))
            .isInstanceOf(ProblemException.class)
            .hasMessageContaining("finite");
      }
      assertThat(air.snapshot()).isEqualTo(before);
    }
  }

  @Test
  void closedAirRefusesToStepAndMayBeClosedAgain() {
    Air air = openSealedRooms();
    run(air, 3);
    air.close();
    air.close();
    assertThatThrownBy(air::step).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aSnapshotDamagedUnderAFittingChecksumIsRefusedOrRuns() {
    fuzzSnapshots(0, opensSlowly() ? 5 : 60);
  }

  @Tag("full")
  @Test
  void soAreMany() {
    fuzzSnapshots(1, opensSlowly() ? 100 : 3000);
  }

  /** A software driver compiles its kernels anew for each solver. */
  private boolean opensSlowly() {
    return provider().needsVulkan() && !provider().accelerated();
  }

  private void fuzzSnapshots(long seed, int cases) {
    AirGrid grid = AirScenes.rubble(17, 16, seed);
    byte[] whole;
    try (Air air = provider().open(grid, DEFAULT)) {
      for (int tick = 0; tick < 15; tick++) {
        AirScenes.meddle(air, grid, tick);
        air.step();
      }
      whole = air.snapshot();
    }
    var random = new SplittableRandom(seed);
    int opened = 0;
    for (int i = 0; i < cases; i++) {
      Damage damage = Damage.to(Arrays.copyOf(whole, whole.length - Integer.BYTES), random);
      Air restored;
      try {
        restored = provider().restore(sealed(damage.bytes()), DEFAULT);
      } catch (ProblemException refused) {
        continue;
      }
      opened++;
      try (Air air = restored) {
        run(air, 2 * Air.SYNC_STEPS);
        assertThatCode(() -> AirScenes.assertSound(AirScenes.gridOf(air)))
            .as(damage.what())
            .doesNotThrowAnyException();
        assertThat(AirScenes.allGas(air.readings())).as(damage.what()).isFinite();
      }
    }
    assertThat(opened).as("those that opened").isBetween(1, cases - 1);
  }

  private static byte[] sealed(byte[] bytes) {
    var checksum = new CRC32C();
    checksum.update(bytes);
    return ByteBuffer.allocate(bytes.length + Integer.BYTES)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(bytes)
        .putInt((int) checksum.getValue())
        .array();
  }
}
