package hotplate.host.online;

import hotplate.net.Channel;
import hotplate.net.Connection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/**
 * A path between two machines, on a simulated clock. Datagrams are delayed, lost, repeated and
 * reordered. On a reliable channel a loss costs a round trip, and holds up all behind it.
 */
final class SimulatedLink {
  static final long MILLISECOND = 1_000_000;
  private static final long IDLE_NANOS = 10_000 * MILLISECOND;

  /** What a path does to packets; the delay is one way. */
  record Quality(int delayMillis, int jitterMillis, double loss, double duplicates) {
    static final Quality PERFECT = new Quality(0, 0, 0, 0);
    static final Quality USUAL = new Quality(75, 20, 0.05, 0.01);
    static final Quality POOR = new Quality(150, 20, 0.1, 0.01);
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Packet(long arrival, long order, byte[] bytes) {}

  final End host = new End();
  final End guest = new End();
  private final LongSupplier clock;
  private final RandomGenerator random;
  private final Quality quality;
  private long cutFrom = Long.MAX_VALUE;
  private long cutUntil;
  private long packets;

  SimulatedLink(LongSupplier clock, RandomGenerator random, Quality quality) {
    this.clock = clock;
    this.random = random;
    this.quality = quality;
  }

  /** Lets nothing through for a while. */
  void cut(long millis) {
    cutFrom = clock.getAsLong();
    cutUntil = cutFrom + millis * MILLISECOND;
  }

  private long transit() {
    return (quality.delayMillis() + random.nextInt(quality.jitterMillis() + 1)) * MILLISECOND;
  }

  final class End implements Connection {
    private final Map<Channel, PriorityQueue<Packet>> inbox = new EnumMap<>(Channel.class);
    private final Map<Channel, Long> lastArrival = new EnumMap<>(Channel.class);

    /** What becomes of each message that this end sends. */
    UnaryOperator<byte[]> tamper = UnaryOperator.identity();

    private long closesAt = Long.MAX_VALUE;
    private long bytesIn;
    private long bytesOut;

    End() {
      for (Channel channel : Channel.values()) {
        inbox.put(
            channel,
            new PriorityQueue<>(
                Comparator.comparingLong(Packet::arrival).thenComparingLong(Packet::order)));
      }
    }

    private End other() {
      return equals(host) ? guest : host;
    }

    @Override
    public void send(Channel channel, byte[] message) {
      if (message.length > channel.maxMessageBytes()) {
        throw new IllegalArgumentException(message.length + " bytes do not fit on " + channel);
      }
      if (closed().isPresent()) {
        return;
      }
      bytesOut += message.length;
      long now = clock.getAsLong();
      if (channel != Channel.DATAGRAM) {
        long arrival = Math.max(now, cutUntil) + transit();
        while (random.nextDouble() < quality.loss()) {
          arrival += 2 * transit() + 20 * MILLISECOND;
        }
        other().deliver(channel, lastArrival.merge(channel, arrival, Math::max), message);
      } else if (now >= cutUntil && random.nextDouble() >= quality.loss()) {
        do {
          other().deliver(channel, now + transit(), message);
        } while (random.nextDouble() < quality.duplicates());
      }
    }

    private void deliver(Channel channel, long arrival, byte[] message) {
      inbox.get(channel).add(new Packet(arrival, packets++, other().tamper.apply(message.clone())));
    }

    @Override
    public Optional<byte[]> poll(Channel channel) {
      PriorityQueue<Packet> queue = inbox.get(channel);
      if (queue.isEmpty() || queue.peek().arrival() > Math.min(closesAt, clock.getAsLong())) {
        return Optional.empty();
      }
      bytesIn += queue.peek().bytes().length;
      return Optional.of(queue.remove().bytes());
    }

    @Override
    public long queuedBytes(Channel channel) {
      PriorityQueue<Packet> unread = other().inbox.get(channel);
      long bytes = 0;
      for (Packet packet : unread) {
        bytes += packet.bytes().length;
      }
      return bytes;
    }

    @Override
    public long bytesIn() {
      return bytesIn;
    }

    @Override
    public long bytesOut() {
      return bytesOut;
    }

    @Override
    public String remoteAddress() {
      return "simulated";
    }

    @Override
    public Optional<String> closed() {
      long now = clock.getAsLong();
      if (cutUntil - IDLE_NANOS > cutFrom && now - IDLE_NANOS > cutFrom) {
        return Optional.of("nothing has come for 10 seconds");
      }
      return now >= closesAt ? Optional.of("the other side has closed it") : Optional.empty();
    }

    @Override
    public void close() {
      long delivered =
          lastArrival.values().stream().reduce(clock.getAsLong() + transit(), Math::max);
      other().closesAt = Math.min(other().closesAt, delivered);
      closesAt = Math.min(closesAt, clock.getAsLong());
    }
  }
}
