package hotplate.host.online.wire;

import hotplate.net.Channel;
import hotplate.net.Connection;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One end of a connection, in messages. It never blocks. */
public final class Link {
  /** The most that a guest may say in one message. */
  public static final int GUEST_MESSAGE_BYTES = 20 << 10;

  /** The most that a host may: a few ticks, with very many probes in the air. */
  public static final int HOST_MESSAGE_BYTES = 8 << 20;

  private static final int MAX_TICKS = 1024;
  private static final int CHUNK_BYTES = 16 << 10;

  /** Marks a piece of a message that is too long for the channel, when more pieces follow. */
  private static final int CONTINUED = 0x80;

  /** A message's first byte is its place here, so new kinds go at the end. */
  private static final List<Class<? extends Message>> KINDS =
      List.of(
          Message.Hello.class,
          Message.Refused.class,
          Message.Knocked.class,
          Message.Welcome.class,
          Message.Want.class,
          Message.Loaded.class,
          Message.Resync.class,
          Message.Failed.class,
          Message.Marker.class,
          Message.Sync.class,
          Message.Reload.class,
          Message.Ticks.class,
          Message.Roster.class,
          Message.End.class);

  /**
   * A piece of a blob. Blobs come one after another, each in order.
   *
   * @param size of the whole blob; -1 if the host no longer has it
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Chunk(String hash, int size, byte[] bytes) {}

  private final Connection connection;
  private final int mostBytes;
  private final TickStream ticks = new TickStream();
  private final ByteArrayOutputStream pieces = new ByteArrayOutputStream();

  /** Takes the size of the largest message that the peer may send. */
  public Link(Connection connection, int mostBytes) {
    this.connection = connection;
    this.mostBytes = mostBytes;
  }

  public Connection connection() {
    return connection;
  }

  public void send(Message message) {
    var out = new WireWriter();
    byte[] body =
        message instanceof Message.Ticks batch
            ? out.list(batch.ticks(), tick -> ticks.write(out, tick)).toBytes()
            : Json.write(message);
    int kind = KINDS.indexOf(message.getClass());
    int from = 0;
    do {
      int to = Math.min(body.length, from + Connection.MAX_MESSAGE_BYTES - 1);
      connection.send(
          Channel.CONTROL,
          new WireWriter()
              .octet(kind | (to < body.length ? CONTINUED : 0))
              .raw(Arrays.copyOfRange(body, from, to))
              .toBytes());
      from = to;
    } while (from < body.length);
  }

  public Optional<Message> poll() {
    for (Optional<byte[]> piece = connection.poll(Channel.CONTROL);
        piece.isPresent();
        piece = connection.poll(Channel.CONTROL)) {
      var in = new WireReader(piece.get());
      int kind = in.octet();
      pieces.writeBytes(in.rest());
      MalformedException.require(pieces.size() <= mostBytes, "a message is too long");
      if ((kind & CONTINUED) == 0) {
        byte[] body = pieces.toByteArray();
        pieces.reset();
        MalformedException.require(kind < KINDS.size(), "a message is of no known kind");
        return Optional.of(read(KINDS.get(kind), body));
      }
      MalformedException.require(
          piece.get().length == Connection.MAX_MESSAGE_BYTES, "a piece is short");
    }
    return Optional.empty();
  }

  private Message read(Class<? extends Message> kind, byte[] body) {
    if (kind != Message.Ticks.class) {
      return Json.read(body, kind);
    }
    var in = new WireReader(body);
    return new Message.Ticks(in.list(MAX_TICKS, () -> ticks.read(in)));
  }

  /** Sends the piece of a blob that starts at an offset, and returns where the next one starts. */
  public int sendChunk(String hash, byte[] blob, int offset) {
    int to = Math.min(blob.length, offset + CHUNK_BYTES);
    sendChunk(new Chunk(hash, blob.length, Arrays.copyOfRange(blob, offset, to)));
    return to;
  }

  public void sendGone(String hash) {
    sendChunk(new Chunk(hash, -1, new byte[0]));
  }

  private void sendChunk(Chunk chunk) {
    connection.send(
        Channel.BULK,
        new WireWriter().text(chunk.hash()).number(chunk.size() + 1L).raw(chunk.bytes()).toBytes());
  }

  public Optional<Chunk> pollChunk() {
    return connection
        .poll(Channel.BULK)
        .map(WireReader::new)
        .map(
            in ->
                new Chunk(Message.hash(in.text(64)), in.count(Blobs.MAX_BYTES + 1) - 1, in.rest()));
  }
}
