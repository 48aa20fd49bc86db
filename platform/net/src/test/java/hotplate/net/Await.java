package hotplate.net;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for what another thread or process does. The limit only keeps a failure from hanging. */
public final class Await {
  private static final long LIMIT_NANOS = TimeUnit.SECONDS.toNanos(30);

  private Await() {}

  public static <T> T value(String what, Supplier<Optional<T>> poll) {
    for (long start = System.nanoTime(); System.nanoTime() - start < LIMIT_NANOS; ) {
      Optional<T> value = poll.get();
      if (value.isPresent()) {
        return value.get();
      }
      LockSupport.parkNanos(1_000_000);
    }
    throw new AssertionError("waited in vain for " + what);
  }

  public static void until(String what, BooleanSupplier condition) {
    value(what, () -> Optional.of(true).filter(unused -> condition.getAsBoolean()));
  }

  public static byte[] message(Connection connection, Channel channel) {
    return value("a message on " + channel, () -> connection.poll(channel));
  }
}
