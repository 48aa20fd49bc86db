package hotplate.fluid;

import hotplate.api.fluid.Readings.Sample;
import hotplate.api.fluid.solver.Measurement;
import hotplate.gpu.GpuBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a sync's totals and probes of one field with measure.comp, to be collected later. A pair of
 * further quantities is reported as if they were the two gases.
 */
final class Meter {
  private static final int MAX_GROUPS = 256;

  private final Submissions submissions;
  private final Kernel kernel;
  private final long set;
  private final MappedBuffer requests;
  private final MappedBuffer results;
  private final Batch batch;
  private final int totalGroups;
  private int probeCount;
  private long ticket;

  Meter(Context context, Kernel kernel, GpuBuffer densities) {
    this.kernel = kernel;
    submissions = context.submissions();
    set = context.bind(context.fields().wind(), densities);
    requests = new MappedBuffer(context, set, 4, GpuBuffer.Memory.UPLOAD);
    results = new MappedBuffer(context, set, 5, GpuBuffer.Memory.READBACK);
    batch = context.newBatch();
    totalGroups = Math.min(4 * MAX_GROUPS, context.flags().count() / 1024 + 1);
  }

  /** Queues the work, which the caller submits. */
  void begin(List<int[]> probes) {
    submissions.await(ticket);
    probeCount = probes.size();
    long cells = probes.stream().mapToLong(probe -> probe.length).sum();
    IntBuffer words = requests.withRoom(4 * (probeCount + 2 + cells)).asIntBuffer().put(probeCount);
    int start = probeCount + 1;
    for (int[] probe : probes) {
      words.put(start);
      start += probe.length;
    }
    words.put(start);
    probes.forEach(words::put);
    results.withRoom(16L * (totalGroups + probeCount));
    var groups = Pass.Groups.inLine(totalGroups + Math.min(probeCount, MAX_GROUPS));
    ticket =
        batch
            .record(List.of(new Pass(kernel, set, groups, totalGroups)), Batch.Order.BEFORE_HOST)
            .queue();
  }

  Measurement collect() {
    submissions.await(ticket);
    FloatBuffer found = results.withRoom(0).asFloatBuffer();
    double[] totals = new double[4];
    for (int at = 0; at < 4 * totalGroups; at++) {
      totals[at % 4] += found.get();
    }
    List<Sample> samples = new ArrayList<>(probeCount);
    for (int probe = 0; probe < probeCount; probe++) {
      samples.add(new Sample(found.get(), found.get(), found.get(), found.get()));
    }
    return new Measurement(totals[0], totals[1], totals[2], totals[3], samples);
  }
}
