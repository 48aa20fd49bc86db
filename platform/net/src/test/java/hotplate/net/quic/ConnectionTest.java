package hotplate.net.quic;

import static hotplate.net.Channel.BULK;
import static hotplate.net.Channel.CONTROL;
import static hotplate.net.Channel.DATAGRAM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.net.Addresses;
import hotplate.net.Await;
import hotplate.net.Channel;
import hotplate.net.Connection;
import hotplate.net.Listener;
import hotplate.net.Reach;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ConnectionTest {
  static final InetSocketAddress ANY_PORT = Addresses.parse("127.0.0.1:0");

  private final QuicNetwork network = new QuicNetwork();
  private final Listener listener = network.listen(new Reach.Only(ANY_PORT));
  private final InetSocketAddress address = listener.addresses().get(0);

  @AfterEach
  void closeNetwork() {
    network.close();
  }

  private Connection dial(InetSocketAddress... addresses) {
    return network.dial(List.of(addresses), listener.keyHash()).join();
  }

  private Connection accept() {
    return Await.value("a guest", listener::accept);
  }

  private static byte[] message(int seed, int length) {
    var bytes = new byte[length];
    new Random(seed).nextBytes(bytes);
    return bytes;
  }

  @Test
  void everyChannelEchoesInSmallPacketsThatAreCounted() throws IOException {
    try (var proxy = new LossyProxy(address, 0, 0, 1)) {
      Connection guest = dial(proxy.address());
      Connection host = accept();
      for (Channel channel : Channel.values()) {
        for (int length : List.of(channel == DATAGRAM ? 1 : 0, 100, channel.maxMessageBytes())) {
          guest.send(channel, message(length, length));
          host.send(channel, Await.message(host, channel));
          assertThat(Await.message(guest, channel)).isEqualTo(message(length, length));
        }
        assertThatIllegalArgumentException()
            .isThrownBy(() -> guest.send(channel, new byte[channel.maxMessageBytes() + 1]));
      }
      assertThat(proxy.largestPacket.get()).isEqualTo(1200);
      assertThat(host.remoteAddress()).isEqualTo(Addresses.text(proxy.address()));
      Await.until(
          "the counts to agree with the proxy's",
          () ->
              guest.bytesIn() == proxy.bytesFromHost.get()
                  && host.bytesOut() == proxy.bytesFromHost.get()
                  && guest.bytesOut() == proxy.bytesFromGuest.get()
                  && host.bytesIn() == proxy.bytesFromGuest.get());
      listener.close();
    }
  }

  @Test
  void closingDeliversWhatIsQueuedEvenWithLoss() throws IOException {
    try (var proxy = new LossyProxy(address, 4, 0, 1)) {
      Connection guest = dial(proxy.address());
      Connection host = accept();
      proxy.lossToGuest = 0.05;
      for (int i = 0; i < 20; i++) {
        host.send(i % 2 == 0 ? BULK : CONTROL, message(i, 10_000));
      }
      listener.close();
      assertThat(Await.value("the end", guest::closed)).isEqualTo(Ending.CLOSED.there);
      for (int i = 0; i < 20; i++) {
        assertThat(guest.poll(i % 2 == 0 ? BULK : CONTROL)).hasValue(message(i, 10_000));
      }
      assertThat(host.closed()).hasValue(Ending.CLOSED.here);
    }
  }

  @Test
  void aChannelThatIsNotPolledHoldsUpItsSenderAndNoOtherChannel() {
    Connection guest = dial(address);
    Connection host = accept();
    int count = 400;
    for (int i = 0; i < count; i++) {
      guest.send(BULK, ByteBuffer.allocate(60_000).putInt(i).array());
    }
    Await.until("a full inbox", () -> host.bytesIn() > MessageStream.INBOX_BYTES);
    for (int i = 0; i < 200; i++) {
      guest.send(CONTROL, message(i, 10));
      assertThat(Await.message(host, CONTROL)).isEqualTo(message(i, 10));
    }
    assertThat(host.bytesIn()).isLessThan(6_000_000);
    assertThat(guest.queuedBytes(BULK)).isGreaterThan(18_000_000);
    for (int i = 0; i < count; i++) {
      assertThat(ByteBuffer.wrap(Await.message(host, BULK)).getInt()).isEqualTo(i);
    }
    Await.until("an empty queue", () -> guest.queuedBytes(BULK) == 0);
  }

  @Test
  void theOldestDatagramsAreDropped() {
    Connection guest = dial(address);
    Connection host = accept();
    for (int i = 0; i < 100; i++) {
      guest.send(DATAGRAM, ByteBuffer.allocate(1000).putInt(i).array());
      guest.send(CONTROL, new byte[1]);
      Await.message(host, CONTROL);
    }
    assertThat(ByteBuffer.wrap(Await.message(host, DATAGRAM)).getInt()).isBetween(30, 40);
  }

  @Test
  void slowLoadingDoesNotTakeTheHostsTimeToAnswer() {
    var thread = new NetworkThread();
    try {
      var result = new CompletableFuture<Connection>();
      new Dial(thread, List.of(address), listener.keyHash(), result)
          .start(System.nanoTime() - TimeUnit.MINUTES.toNanos(1));
      assertThat(result.join().closed()).isEmpty();
    } finally {
      thread.close();
    }
  }

  @Test
  void aWrongKeyIsRefused() {
    assertThatThrownBy(() -> network.dial(List.of(address), new byte[32]).join())
        .cause()
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("another key");
    assertThat(listener.accept()).isEmpty();
  }

  @Test
  void aClosedPortIsUnreachable() {
    listener.close();
    assertThatThrownBy(() -> dial(address))
        .cause()
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("cannot be reached");
  }

  @Test
  void aPortInUseIsAProblem() {
    assertThatThrownBy(() -> network.listen(new Reach.Only(address)))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("cannot listen on " + Addresses.text(address));
  }

  @Test
  void aRacePassesSilenceAndOtherHostsAndMakesOneConnection() throws IOException {
    try (var silent = new DatagramSocket(ANY_PORT);
        var secondWay = new LossyProxy(address, 0, 0, 1);
        Listener other = network.listen(new Reach.Only(ANY_PORT))) {
      assertThat(other.keyHash()).isNotEqualTo(listener.keyHash());
      Connection guest =
          dial(
              (InetSocketAddress) silent.getLocalSocketAddress(),
              other.addresses().get(0),
              secondWay.address(),
              address);
      guest.send(CONTROL, message(1, 5));
      assertThat(Await.message(accept(), CONTROL)).isEqualTo(message(1, 5));
      assertThat(listener.accept()).isEmpty();
      assertThat(other.accept()).isEmpty();
      listener.close();
    }
  }

  @Test
  void onlySoManyWaitToBeAccepted() {
    List<Connection> first =
        Stream.generate(() -> dial(address)).limit(Arrivals.MAX_WAITING).toList();
    Connection late = dial(address);
    assertThat(Await.value("a refusal", late::closed)).isEqualTo(Ending.BUSY.there);
    assertThat(first).allSatisfy(each -> assertThat(each.closed()).isEmpty());
  }

  @Test
  @Tag("full")
  void silenceEndsAConnectionAndADialButIdlingDoesNot() throws IOException {
    try (var proxy = new LossyProxy(address, 0, 0, 1);
        var noAnswers = new LossyProxy(address, 0, 0, 1)) {
      Connection idle = dial(address);
      Connection cutOff = dial(proxy.address());
      proxy.lossToGuest = 1;
      noAnswers.lossToGuest = 1;
      assertThatThrownBy(() -> dial(noAnswers.address())).hasMessageContaining("nothing answers");
      assertThat(noAnswers.bytesFromHost.get())
          .as("what an address that is not proved gets")
          .isBetween(1L, 3 * noAnswers.bytesFromGuest.get());
      assertThat(Await.value("the end", cutOff::closed)).contains("silent for 10 seconds");
      idle.send(CONTROL, message(1, 5));
      assertThat(Await.message(accept(), CONTROL)).isEqualTo(message(1, 5));
    }
  }
}
