package hotplate.bench.rules;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import java.util.Locale;

/**
 * The cost of an operation on a game.
 *
 * @param objects the people, animals, props and items aboard
 * @param operation what one sample is, such as {@code a tick}
 */
record RulesTiming(String name, int objects, String operation, Samples millis) implements Result {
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
    line.put("objects", objects);
    line.put("meanMs", rounded(millis.mean())).put("p99Ms", rounded(millis.percentile(99)));
  }

  @Override
  public String text() {
    return String.format(
        Locale.ROOT,
        "%-10s %4d objects   median %.4f ms %s   mean %.4f   99th percentile %.4f",
        name,
        objects,
        millis.median(),
        operation,
        millis.mean(),
        millis.percentile(99));
  }

  private static double rounded(double ms) {
    return Math.round(ms * 1e4) / 1e4;
  }
}
