package hotplate.net.quic;

import hotplate.net.Await;
import hotplate.net.Channel;
import hotplate.net.Connection;
import hotplate.net.Listener;
import hotplate.net.Reach;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Measures the transport through {@link LossyProxy}. docs/network.md says how to run it. */
final class LinkBenchmark {
  private static final int FRAMES = 1800;
  private static final long FRAME_NANOS = 16_666_667;

  private LinkBenchmark() {}

  private interface Trial {
    String run(Connection host, Connection guest, long dialMillis);
  }

  public static void main(String[] args) throws InterruptedException, ExecutionException {
    var pool = Executors.newCachedThreadPool();
    try (var network = new QuicNetwork()) {
      over(network, 0, 0, 0, LinkBenchmark::bulk);
      var trials = new ArrayList<Callable<String>>();
      IntStream.range(0, 11)
          .forEach(seed -> trials.add(() -> over(network, 150, 0.05, seed, LinkBenchmark::bulk)));
      trials.add(() -> over(network, 150, 0.05, 1, LinkBenchmark::datagrams));
      IntStream.range(0, 2)
          .forEach(
              seed -> trials.add(() -> over(network, 300, 0.1, seed, LinkBenchmark::datagrams)));
      for (Future<String> result : pool.invokeAll(trials)) {
        System.out.println(result.get());
      }
    } finally {
      pool.shutdown();
    }
  }

  private static String over(QuicNetwork network, int millis, double loss, int seed, Trial trial) {
    var loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (Listener listener = network.listen(new Reach.Only(loopback));
        var proxy = new LossyProxy(listener.addresses().get(0), millis, loss, seed * 7919L)) {
      long start = System.nanoTime();
      Connection guest = network.dial(List.of(proxy.address()), listener.keyHash()).join();
      Connection host = Await.value("the guest", listener::accept);
      return "%d ms, %.0f%% loss: %s"
          .formatted(millis, loss * 100, trial.run(host, guest, millisSince(start)));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static String bulk(Connection host, Connection guest, long dialMillis) {
    long start = System.nanoTime();
    IntStream.range(0, 2).forEach(i -> host.send(Channel.BULK, new byte[50_000]));
    IntStream.range(0, 2).forEach(i -> Await.message(guest, Channel.BULK));
    return "accepted after %d ms, then 100 KB in %d ms".formatted(dialMillis, millisSince(start));
  }

  /** The host sends 120 bytes a frame, and the guest 40, half a frame later. */
  private static String datagrams(Connection host, Connection guest, long dialMillis) {
    var delays = new ArrayList<Long>();
    long before = guest.bytesIn();
    long start = System.nanoTime();
    for (int half = 0; half < 2 * FRAMES + 60; half++) {
      LockSupport.parkNanos(start + half * FRAME_NANOS / 2 - System.nanoTime());
      if (half < 2 * FRAMES) {
        byte[] stamp =
            ByteBuffer.allocate(half % 2 == 0 ? 120 : 40).putLong(System.nanoTime()).array();
        (half % 2 == 0 ? host : guest).send(Channel.DATAGRAM, stamp);
      }
      for (Connection end : List.of(host, guest)) {
        for (var got = end.poll(Channel.DATAGRAM);
            got.isPresent();
            got = end.poll(Channel.DATAGRAM)) {
          delays.add(millisSince(ByteBuffer.wrap(got.get()).getLong()));
        }
      }
    }
    Collections.sort(delays);
    return "%d of %d datagrams, median %d ms, 99%% within %d ms; the guest got %d bytes a second"
        .formatted(
            delays.size(),
            2 * FRAMES,
            delays.get(delays.size() / 2),
            delays.get(delays.size() * 99 / 100),
            (guest.bytesIn() - before) * 60 / FRAMES);
  }

  private static long millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }
}
