package hotplate.bench.report;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** One figure of a benchmark, with its details. */
public interface Result {
  /** What was timed. */
  String name();

  /** What it ran on. */
  String device();

  /** The median time. */
  double ms();

  /**
   * Adds this benchmark's own keys to a line of JSON. They are put by hand, since Jackson would
   * keep a class that it had written, and so its bundle, in a cache.
   */
  void addDetails(ObjectNode line);

  /** The result as a person reads it. */
  String text();
}
