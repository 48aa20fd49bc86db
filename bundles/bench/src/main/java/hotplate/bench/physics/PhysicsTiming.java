package hotplate.bench.physics;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The cost of an operation on a world, with further figures by their JSON keys. */
record PhysicsTiming(String name, int bodies, Samples millis, Map<String, Double> more)
    implements Result {

  @Override
  public String device() {
    return "CPU";
  }

  @Override
  public double ms() {
    return rounded(millis.median());
  }

  @Override
  public void addDetails(ObjectNode line) {
    line.put("bodies", bodies).put("meanMs", rounded(millis.mean()));
    new TreeMap<>(more).forEach((key, value) -> line.put(key, rounded(value)));
  }

  @Override
  public String text() {
    var text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "%-15s %4d bodies   median %.3f ms   mean %.3f",
                name,
                bodies,
                millis.median(),
                millis.mean()));
    new TreeMap<>(more)
        .forEach((key, value) -> text.append(String.format(Locale.ROOT, "   %s %.2f", key, value)));
    return text.toString();
  }

  private static double rounded(double value) {
    return Math.round(value * 1e4) / 1e4;
  }
}
