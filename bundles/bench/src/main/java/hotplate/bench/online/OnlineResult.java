package hotplate.bench.online;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.bench.report.Result;
import hotplate.host.offscreen.OffscreenSession.Link;
import java.util.Locale;

/**
 * One row for one link.
 *
 * @param words the figures, as a person reads them
 */
record OnlineResult(String name, Link link, double ms, String words, ObjectNode details)
    implements Result {
  OnlineResult(String name, Link link, double ms, String format, Object... figures) {
    this(
        name,
        link,
        rounded(ms),
        String.format(Locale.ROOT, format, figures),
        JsonNodeFactory.instance.objectNode());
  }

  OnlineResult with(String key, double value) {
    details.put(key, rounded(value));
    return this;
  }

  OnlineResult with(String key, long value) {
    details.put(key, value);
    return this;
  }

  OnlineResult with(String key, boolean value) {
    details.put(key, value);
    return this;
  }

  @Override
  public String device() {
    return "CPU";
  }

  @Override
  public void addDetails(ObjectNode line) {
    line.put("roundTripMs", link.roundTripMillis())
        .put("jitterMs", link.jitterMillis())
        .put("lossPercent", rounded(100 * link.loss()))
        .setAll(details);
  }

  @Override
  public String text() {
    return String.format(
        Locale.ROOT,
        "%3d ms %2.0f%%  %-11s  %s",
        link.roundTripMillis(),
        100 * link.loss(),
        name,
        words);
  }

  private static double rounded(double value) {
    return Math.round(value * 1e3) / 1e3;
  }
}
