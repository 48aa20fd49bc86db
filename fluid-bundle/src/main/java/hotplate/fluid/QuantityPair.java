package hotplate.fluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Quantity;
import hotplate.gpu.GpuBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One or two further quantities in a field that is laid out like the gases', so that the same
 * kernels move and measure them.
 */
record QuantityPair(List<Quantity> members, GpuBuffer densities) {
  /** Quantity i is member {@code i % 2} of pair {@code i / 2}. */
  static List<QuantityPair> of(List<Quantity> all, Context context) {
    return IntStream.range(0, (all.size() + 1) / 2)
        .mapToObj(at -> all.subList(2 * at, Math.min(all.size(), 2 * at + 2)))
        .map(members -> new QuantityPair(members, context.pairs()))
        .toList();
  }

  /** Both diffusions and then both decays of a step, as specialization constants. */
  List<Number> rates() {
    Quantity first = members.get(0);
    Quantity second = members.get(members.size() - 1);
    return List.of(
        first.stepDiffusion(), second.stepDiffusion(), first.stepDecay(), second.stepDecay());
  }

  void upload(Resources resources, AirGrid grid) {
    resources.upload(
        densities,
        bytes -> {
          FloatBuffer field = bytes.asFloatBuffer();
          for (int member = 0; member < members.size(); member++) {
            float[] values = grid.densities(members.get(member));
            for (int cell = 0; cell < values.length; cell++) {
              field.put(2 * cell + member, values[cell]);
            }
          }
        });
  }

  /** Adding 0 turns -0 into 0. */
  void download(Resources resources, AirGrid grid) {
    resources.download(
        densities,
        bytes -> {
          FloatBuffer field = bytes.asFloatBuffer();
          for (int member = 0; member < members.size(); member++) {
            float[] values = grid.densities(members.get(member));
            for (int cell = 0; cell < values.length; cell++) {
              values[cell] = field.get(2 * cell + member) + 0f;
            }
          }
        });
  }
}
