package hotplate.net.quic;

import hotplate.net.Proxy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Stands between one guest and a host on loopback, and delays and loses their packets. */
final class LossyProxy implements Proxy {
  final AtomicLong bytesFromGuest = new AtomicLong();
  final AtomicLong bytesFromHost = new AtomicLong();
  final AtomicLong largestPacket = new AtomicLong();
  volatile double lossToHost;
  volatile double lossToGuest;

  private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
  private final ScheduledExecutorService delay = Executors.newSingleThreadScheduledExecutor();

  LossyProxy(InetSocketAddress host, int roundTripMillis, double loss, long seed)
      throws IOException {
    this(host, new Faults(roundTripMillis, 0, loss, seed));
  }

  LossyProxy(InetSocketAddress host, Faults faults) throws IOException {
    lossToHost = faults.loss();
    lossToGuest = faults.loss();
    socket.setReceiveBufferSize(1 << 20);
    new Thread(() -> relay(host, faults), "hotplate-proxy").start();
  }

  @Override
  public InetSocketAddress address() {
    return (InetSocketAddress) socket.getLocalSocketAddress();
  }

  private void relay(SocketAddress host, Faults faults) {
    var random = new Random(faults.seed());
    SocketAddress guest = null;
    try {
      while (!socket.isClosed()) {
        var packet = new DatagramPacket(new byte[2048], 2048);
        socket.receive(packet);
        boolean fromHost = packet.getSocketAddress().equals(host);
        guest = fromHost ? guest : packet.getSocketAddress();
        (fromHost ? bytesFromHost : bytesFromGuest).addAndGet(packet.getLength());
        largestPacket.accumulateAndGet(packet.getLength(), Math::max);
        packet.setSocketAddress(fromHost ? guest : host);
        if (random.nextDouble() >= (fromHost ? lossToGuest : lossToHost)) {
          double millis =
              faults.roundTripMillis() / 2.0 + faults.jitterMillis() * random.nextDouble(-1, 1);
          var unused =
              delay.schedule(() -> send(packet), (long) (millis * 1e3), TimeUnit.MICROSECONDS);
        }
      }
    } catch (IOException | RejectedExecutionException closed) {
      socket.close();
    }
  }

  private void send(DatagramPacket packet) {
    try {
      socket.send(packet);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    socket.close();
    delay.shutdownNow();
  }
}
