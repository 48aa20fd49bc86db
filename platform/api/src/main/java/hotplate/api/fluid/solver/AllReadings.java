package hotplate.api.fluid.solver;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.api.problem.ProblemException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Everything that one sync delivers, as snapshots, replays and online sessions carry it.
 *
 * @param quantities by name; each has a sample for every probe of the gases, or none at all
 * @since 1.1
 */
public record AllReadings(Readings gases, SortedMap<String, QuantityReadings> quantities) {
  private static final byte VERSION = 2;

  /** Copies the quantities; throws {@link IllegalArgumentException} if their probes differ. */
  public AllReadings {
    quantities = Collections.unmodifiableSortedMap(new TreeMap<>(quantities));
    for (QuantityReadings each : quantities.values()) {
      if (!each.samples().isEmpty() && !each.samples().keySet().equals(gases.samples().keySet())) {
        throw new IllegalArgumentException("a quantity was sampled by other probes than the gases");
      }
    }
  }

  /** The readings of an air that carries the gases alone. */
  public static AllReadings of(Readings gases) {
    return new AllReadings(gases, new TreeMap<>());
  }

  /** Those of one quantity; {@link QuantityReadings#NONE} if it was not carried then. */
  public QuantityReadings quantity(Quantity quantity) {
    return quantities.getOrDefault(quantity.name(), QuantityReadings.NONE);
  }

  /** Versioned bytes. With no quantity they are those of {@link Readings#toBytes}. */
  public byte[] toBytes() {
    byte[] ofGases = gases.toBytes();
    if (quantities.isEmpty()) {
      return ofGases;
    }
    int size = 1 + 1 + 4 + ofGases.length;
    for (var each : quantities.entrySet()) {
      size += 1 + each.getKey().length() + 2 * 8 + 1 + 4 * each.getValue().samples().size();
    }
    ByteBuffer out = ByteBuffer.allocate(size);
    out.put(VERSION).put((byte) quantities.size()).putInt(ofGases.length).put(ofGases);
    quantities.forEach(
        (name, found) -> {
          putName(out, name).putDouble(found.total()).putDouble(found.vented());
          out.put((byte) (found.samples().isEmpty() ? 0 : 1));
          found.samples().values().forEach(out::putFloat);
        });
    return out.array();
  }

  /** The reverse of {@link #toBytes}; throws {@link ProblemException} for any other bytes. */
  public static AllReadings fromBytes(byte[] bytes) {
    if (bytes.length == 0 || bytes[0] != VERSION) {
      return of(Readings.fromBytes(bytes));
    }
    try {
      return read(ByteBuffer.wrap(bytes).position(1));
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw damaged();
    }
  }

  private static AllReadings read(ByteBuffer in) {
    int count = in.get();
    int length = in.getInt();
    require(count > 0 && count <= AirSetup.MAX_QUANTITIES && length >= 0 && length < in.limit());
    byte[] ofGases = new byte[length];
    in.get(ofGases);
    Readings gases = Readings.fromBytes(ofGases);
    SortedMap<String, QuantityReadings> quantities = new TreeMap<>();
    for (int each = 0; each < count; each++) {
      String name = getName(in).name();
      double total = in.getDouble();
      double vented = in.getDouble();
      require(Double.isFinite(total + vented));
      SortedMap<Integer, Float> samples = new TreeMap<>();
      if (in.get() != 0) {
        gases.samples().keySet().forEach(id -> samples.put(id, in.getFloat()));
      }
      require(samples.values().stream().allMatch(Float::isFinite));
      quantities.put(name, new QuantityReadings(total, vented, samples));
    }
    require(!in.hasRemaining());
    return new AllReadings(gases, quantities);
  }

  static ByteBuffer putName(ByteBuffer out, String name) {
    return out.put((byte) name.length()).put(name.getBytes(US_ASCII));
  }

  /** Throws {@link IllegalArgumentException} if the bytes are no name. */
  static Quantity getName(ByteBuffer in) {
    byte[] name = new byte[Byte.toUnsignedInt(in.get())];
    in.get(name);
    return Quantity.named(new String(name, US_ASCII));
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw damaged();
    }
  }

  private static ProblemException damaged() {
    return new ProblemException(
        "the air's stored readings are damaged", "use another copy of the file");
  }
}
