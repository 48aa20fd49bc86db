package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * All that rules may know of the air, taken at one sync. Amounts are square metres of cabin air.
 *
 * @param step how many steps had been taken
 * @param oxygen the total aboard, that in shut doors included
 * @param carbonDioxide the total aboard
 * @param ventedOxygen all that has been lost to space
 * @param ventedCarbonDioxide all that has been lost to space
 * @param samples by the probe's id
 */
public record Readings(
    long step,
    double oxygen,
    double carbonDioxide,
    double ventedOxygen,
    double ventedCarbonDioxide,
    SortedMap<Integer, Sample> samples) {
  private static final byte VERSION = 1;
  private static final int HEAD_BYTES = 1 + 5 * 8;
  private static final int SAMPLE_BYTES = 5 * 4;

  /** Means over a probe's air cells: densities, and wind in metres a second. All 0 with no cell. */
  public record Sample(float oxygen, float carbonDioxide, float windX, float windY) {
    /** Both gases. Scale the wind's force by it, for a breached vacuum blows for ever. */
    public float density() {
      return oxygen + carbonDioxide;
    }
  }

  /** Copies the samples. */
  public Readings {
    samples = Collections.unmodifiableSortedMap(new TreeMap<>(samples));
  }

  /** What a probe found; empty if none with this id was asked for before that sync. */
  public Optional<Sample> sample(int id) {
    return Optional.ofNullable(samples.get(id));
  }

  /** Versioned bytes: 41, and 20 for each sample. */
  public byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(HEAD_BYTES + samples.size() * SAMPLE_BYTES);
    out.put(VERSION).putLong(step).putDouble(oxygen).putDouble(carbonDioxide);
    out.putDouble(ventedOxygen).putDouble(ventedCarbonDioxide);
    samples.forEach(
        (id, sample) -> {
          out.putInt(id).putFloat(sample.oxygen()).putFloat(sample.carbonDioxide());
          out.putFloat(sample.windX()).putFloat(sample.windY());
        });
    return out.array();
  }

  /** The reverse of {@link #toBytes}; throws {@link ProblemException} for any other bytes. */
  public static Readings fromBytes(byte[] bytes) {
    if (bytes.length < HEAD_BYTES
        || bytes[0] != VERSION
        || (bytes.length - HEAD_BYTES) % SAMPLE_BYTES != 0) {
      throw damaged();
    }
    ByteBuffer in = ByteBuffer.wrap(bytes).position(HEAD_BYTES);
    SortedMap<Integer, Sample> samples = new TreeMap<>();
    while (in.hasRemaining()) {
      int id = in.getInt();
      var sample = new Sample(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
      if (!Float.isFinite(sample.density() + sample.windX() + sample.windY())) {
        throw damaged();
      }
      samples.put(id, sample);
    }
    in.position(1);
    var read =
        new Readings(
            in.getLong(), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), samples);
    if (!Double.isFinite(
        read.oxygen + read.carbonDioxide + read.ventedOxygen + read.ventedCarbonDioxide)) {
      throw damaged();
    }
    return read;
  }

  private static ProblemException damaged() {
    return new ProblemException(
        "the air's stored readings are damaged, or come from a newer Hotplate",
        "use another copy of the file, or update Hotplate");
  }
}
