package hotplate.probe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** What the probe does that no exception reports. Tests find the marked lines by their comments. */
final class Mistakes {
  private static final List<long[]> TRAIL = new ArrayList<>();

  /** It has no array that must grow, so it takes the heap's very last bytes. */
  @SuppressWarnings("JdkObsolete")
  private static final List<long[]> CHAIN = new LinkedList<>();

  private Mistakes() {}

  static void make(Predicate<String> has, String when) {
    if (has.test("loop-" + when)) {
      spin();
    }
    if (has.test("stream-" + when)) {
      var unused = LongStream.iterate(1, n -> n | 2).anyMatch(n -> n < 0);
    }
    while (has.test("flood-" + when)) {
      CHAIN.add(new long[100]);
    }
    if (has.test("exit-" + when)) {
      System.exit(3); // the exit
    }
    if (has.test("hoard") && !when.isEmpty() && Long.parseLong(when) > 200) {
      TRAIL.add(new long[20_000]);
    }
  }

  private static void spin() {
    long sum = 0;
    while (sum >= 0) { // the endless loop
      try {
        sum = innocentSum();
      } catch (RuntimeException e) {
        sum = 0;
      }
    }
  }

  private static long innocentSum() {
    long sum = 0;
    for (int each = 0; each < 10_000; each++) {
      sum += each % 7;
    }
    return sum;
  }

  /** Holds up a bundle's start until the test lets it go on. */
  static void awaitGate() throws IOException {
    Files.writeString(Path.of("at-gate"), "");
    while (!Files.exists(Path.of("gate-open"))) {
      LockSupport.parkNanos(5_000_000);
    }
  }
}
