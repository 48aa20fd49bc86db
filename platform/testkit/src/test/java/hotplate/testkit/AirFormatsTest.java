package hotplate.testkit;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.Readings.Sample;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AirFormatsTest {
  private static final Quantity HEAT = Quantity.named("heat");
  private static final Quantity SMOKE = Quantity.named("smoke");
  private static final AirSetup CARRYING = AirSetup.DEFAULT.carrying(HEAT, SMOKE);

  private static byte[] versionOne() throws IOException {
    try (InputStream in = AirFormatsTest.class.getResourceAsStream("air-1.bin")) {
      return in.readAllBytes();
    }
  }

  /** It was taken at step 8, with a probe, a source and a door at each stage of their way. */
  @Test
  void aSnapshotOfVersionOneGoesOnWhereItStopped() throws IOException {
    try (Air air = new StillAir().restore(versionOne(), DEFAULT)) {
      assertThat(air.readings().sample(1)).contains(new Sample(1, 0.5f, 0, 0));
      AirScenes.run(air, 5);
      assertThat(air.readings().sample(2)).contains(new Sample(1, 0.5f, 0, 0));
      AirScenes.run(air, 6);
      assertThat(air.readings().sample(3)).contains(new Sample(7, 0.5f, 0, 0));
      AirGrid grid = AirScenes.gridOf(air);
      assertThat(grid.carbonDioxide(3, 4)).isEqualTo(6.5f);
      assertThat(List.of(grid.cell(0, 0), grid.cell(9, 9), grid.cell(15, 16)))
          .containsExactly(Cell.SOLID, Cell.SOLID, Cell.SPACE);
    }
  }

  private static byte[] versionTwo() throws IOException {
    try (InputStream in = AirFormatsTest.class.getResourceAsStream("air-2.bin")) {
      return in.readAllBytes();
    }
  }

  /** It was taken at step 8, with probes, sources of quantities and fans on their way. */
  @Test
  void aSnapshotOfVersionTwoGoesOnWhereItStopped() throws IOException {
    try (Air air = new StillAir().restore(versionTwo(), CARRYING)) {
      assertThat(air.snapshot()).isEqualTo(versionTwo());
      assertThat(air.readings(HEAT).sample(1)).contains(2f);
      AirScenes.run(air, 10);
      AirGrid grid = AirScenes.gridOf(air);
      assertThat(grid.density(3, 4, HEAT)).isEqualTo(14);
      assertThat(grid.density(3, 4, SMOKE)).isEqualTo(6);
    }
  }

  @Test
  void anAirWithTheGasesAloneIsStillWrittenAsVersionOne() throws IOException {
    try (Air air = new StillAir().restore(versionOne(), DEFAULT)) {
      assertThat(air.snapshot()).isEqualTo(versionOne());
    }
  }

  @Test
  void whatVersionTwoAddsIsRefusedOrRunsWhateverByteChangesUnderAFittingChecksum()
      throws IOException {
    byte[] whole = versionTwo();
    int afterCells = 24 + 17 * 16 * 16;
    int refused = 0;
    for (int at = afterCells; at < whole.length - 4; at += whole[at] == 0 ? 5 : 1) {
      byte[] changed = whole.clone();
      changed[at] ^= (byte) 0xc1;
      var checksum = new CRC32C();
      checksum.update(changed, 0, changed.length - 4);
      ByteBuffer.wrap(changed)
          .order(ByteOrder.LITTLE_ENDIAN)
          .putInt(changed.length - 4, (int) checksum.getValue());
      try (Air air = new StillAir().restore(changed, CARRYING)) {
        AirScenes.run(air, 12);
        assertThat(air.readings(HEAT).total()).isFinite();
      } catch (ProblemException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  @Test
  void readingsOfQuantitiesAreRefusedIfCutOrNotFinite() {
    var gases = new Readings(6, 1, 2, 3, 4, new TreeMap<>());
    var heat = new QuantityReadings(Double.NaN, 0, new TreeMap<>());
    byte[] bytes = new AllReadings(gases, new TreeMap<>(Map.of("heat", heat))).toBytes();
    for (int length = 0; length <= bytes.length; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> AllReadings.fromBytes(cut)).isInstanceOf(ProblemException.class);
    }
  }

  @Test
  void ratesOutOfRangeAndASeventhQuantityAreRefused() {
    assertThatThrownBy(() -> HEAT.withDiffusivity(1)).hasMessageContainingAll("heat", "0.9");
    assertThatThrownBy(() -> HEAT.withDecay(-1)).isInstanceOf(ProblemException.class);
    assertThatThrownBy(() -> CARRYING.carrying(HEAT)).hasMessageContaining("different names");
    Quantity[] five =
        "abcde".chars().mapToObj(Character::toString).map(Quantity::named).toArray(Quantity[]::new);
    assertThatThrownBy(() -> CARRYING.carrying(five)).hasMessageContaining("up to 6");
  }

  @Test
  void anyCutOrChangedByteIsReported() throws IOException {
    byte[] whole = versionOne();
    for (int at = 0; at < whole.length; at += 7) {
      byte[] changed = whole.clone();
      changed[at] ^= 0x10;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
        assertThatThrownBy(() -> new StillAir().restore(damaged, DEFAULT))
            .isInstanceOf(ProblemException.class);
      }
    }
  }

  @Test
  void aNewerSnapshotAsksForAnUpdate() throws IOException {
    byte[] newer = versionOne();
    newer[4] = 3;
    assertThatThrownBy(() -> new StillAir().restore(newer, DEFAULT))
        .hasMessageContainingAll("format 3", "update");
  }

  @Test
  void readingsOfVersionOneKeepTheirBytes() {
    byte[] bytes =
        HexFormat.of()
            .parseHex(
                "01"
                    + "0000000000000006"
                    + "3ff0000000000000"
                    + "4000000000000000"
                    + "4008000000000000"
                    + "4010000000000000"
                    + "fffffffe"
                    + "3f800000"
                    + "40000000"
                    + "40400000"
                    + "40800000");
    var readings = new Readings(6, 1, 2, 3, 4, new TreeMap<>(Map.of(-2, new Sample(1, 2, 3, 4))));
    assertThat(Readings.fromBytes(bytes)).isEqualTo(readings);
    assertThat(readings.toBytes()).isEqualTo(bytes);
    assertThatThrownBy(() -> Readings.fromBytes(Arrays.copyOf(bytes, 50)))
        .isInstanceOf(ProblemException.class);
  }

  @Test
  void readingsThatAreNotFiniteAreRefused() {
    var sample = new TreeMap<>(Map.of(1, new Sample(1, 0, Float.NaN, 0)));
    for (Readings readings :
        List.of(
            new Readings(6, 1, 2, 3, 4, sample),
            new Readings(6, Double.NaN, 2, 3, 4, new TreeMap<>()))) {
      assertThatThrownBy(() -> Readings.fromBytes(readings.toBytes()))
          .isInstanceOf(ProblemException.class);
    }
  }

  @Test
  void aDensityThatAStepWouldOverflowIsRefused() {
    AirGrid grid = new AirGrid(16, 16);
    grid.setGases(1, 1, Float.MAX_VALUE, 0);
    try (Air air = new StillAir().open(grid, DEFAULT)) {
      assertThatThrownBy(() -> AirScenes.gridOf(air)).isInstanceOf(ProblemException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {Integer.MIN_VALUE, 0, 15, 4097, Integer.MAX_VALUE})
  void aGridOutOfRangeIsRefusedWithTheRange(int side) {
    assertThatThrownBy(() -> new AirGrid(64, side))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("16 to 4096");
  }

  @Test
  void numbersThatAreNotFiniteAreRefused() {
    AirGrid grid = new AirGrid(16, 16);
    assertThatThrownBy(() -> grid.setGases(1, 1, Float.NaN, 0))
        .isInstanceOf(ProblemException.class);
    assertThatThrownBy(() -> grid.setWind(1, 1, 0, Float.POSITIVE_INFINITY))
        .isInstanceOf(ProblemException.class);
    assertThatThrownBy(() -> new Disc(Double.NaN, 0, 1)).isInstanceOf(ProblemException.class);
    assertThatThrownBy(() -> new Disc(0, 0, Double.NaN)).isInstanceOf(ProblemException.class);
  }
}
