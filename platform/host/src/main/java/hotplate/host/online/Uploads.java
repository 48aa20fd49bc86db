package hotplate.host.online;

import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.MalformedException;
import hotplate.net.Channel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends one guest the blobs that it has asked for, no faster than it takes them. */
final class Uploads {
  private static final int MOST_QUEUED_BYTES = 256 << 10;
  private static final int MOST_WAITING = 32_768;
  private static final int MOST_REPEATS = 8;

  private final Link link;
  private final Offers offers;
  private final Executor worker;
  private final Deque<String> wanted = new ArrayDeque<>();
  private final Map<String, Integer> timesSent = new HashMap<>();
  private @Nullable CompletableFuture<byte[]> reading;
  private int offset;

  /** The worker reads jars and packs. */
  Uploads(Link link, Offers offers, Executor worker) {
    this.link = link;
    this.offers = offers;
    this.worker = worker;
  }

  void add(List<String> hashes) {
    wanted.addAll(hashes);
    MalformedException.require(wanted.size() <= MOST_WAITING, "it asks for too much");
  }

  void flush() {
    while (!wanted.isEmpty() && link.connection().queuedBytes(Channel.BULK) < MOST_QUEUED_BYTES) {
      String hash = wanted.peek();
      CompletableFuture<byte[]> blob = reading != null ? reading : read(hash);
      reading = blob;
      if (!blob.isDone()) {
        return;
      }
      if (blob.isCompletedExceptionally() || blob.join().length > Blobs.MAX_BYTES) {
        link.sendGone(hash);
      } else {
        offset = link.sendChunk(hash, blob.join(), offset);
        if (offset < blob.join().length) {
          continue;
        }
      }
      wanted.remove();
      reading = null;
      offset = 0;
    }
  }

  private CompletableFuture<byte[]> read(String hash) {
    Optional<Supplier<byte[]>> source = offers.find(hash);
    if (source.isEmpty()) {
      return CompletableFuture.failedFuture(new NoSuchElementException(hash));
    }
    MalformedException.require(
        timesSent.merge(hash, 1, Integer::sum) <= MOST_REPEATS,
        "it asks for one thing again and again");
    return CompletableFuture.supplyAsync(source.get(), worker);
  }
}
