package hotplate.host.online.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.net.Channel;
import hotplate.net.Connection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A connection whose messages come straight back. */
final class Echo implements Connection {
  final Deque<byte[]> messages = new ArrayDeque<>();

  @Override
  public void send(Channel channel, byte[] message) {
    assertThat(message.length).isLessThanOrEqualTo(channel.maxMessageBytes());
    messages.add(message);
  }

  @Override
  public Optional<byte[]> poll(Channel channel) {
    return Optional.ofNullable(messages.poll());
  }

  @Override
  public long queuedBytes(Channel channel) {
    return 0;
  }

  @Override
  public long bytesIn() {
    return 0;
  }

  @Override
  public long bytesOut() {
    return 0;
  }

  @Override
  public String remoteAddress() {
    return "";
  }

  @Override
  public Optional<String> closed() {
    return Optional.empty();
  }

  @Override
  public void close() {}
}
