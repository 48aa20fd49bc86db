package hotplate.host.online;

import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The blobs that a guest has asked its host for. */
final class Downloads {
  /** The most that is held at once. */
  private static final long MOST_BYTES = 2L * Blobs.MAX_BYTES;

  private final Link link;
  private final Set<String> asked = new HashSet<>();
  private final List<String> unasked = new ArrayList<>();
  private final Map<String, byte[]> arrived = new HashMap<>();
  private final Set<String> gone = new HashSet<>();
  private ByteArrayOutputStream partial = new ByteArrayOutputStream();
  private String partialHash = "";
  private int partialSize;

  Downloads(Link link) {
    this.link = link;
  }

  /** A blob if it has come; otherwise it is asked for, once. */
  Optional<byte[]> get(String hash) {
    if (!arrived.containsKey(hash) && !gone.contains(hash) && asked.add(hash)) {
      unasked.add(hash);
    }
    return Optional.ofNullable(arrived.get(hash));
  }

  boolean has(String hash) {
    return arrived.containsKey(hash);
  }

  /** Adds a blob that this machine had already. */
  void put(String hash, byte[] bytes) {
    arrived.put(hash, bytes);
  }

  /** Whether the host has said, since the last call, that it no longer has something. */
  boolean takeGone() {
    boolean any = !gone.isEmpty();
    gone.clear();
    return any;
  }

  /** Lets go of all but these. */
  void retain(Collection<String> hashes) {
    arrived.keySet().retainAll(new HashSet<>(hashes));
  }

  /** How much of a blob has come, from 0 to 1; below 0 if it has not begun. */
  float progress(String hash) {
    return hash.equals(partialHash) ? (float) partial.size() / Math.max(1, partialSize) : -1;
  }

  void poll() {
    for (Optional<Link.Chunk> next = link.pollChunk(); next.isPresent(); next = link.pollChunk()) {
      Link.Chunk chunk = next.get();
      MalformedException.require(asked.contains(chunk.hash()), "it sends what nobody asked for");
      if (chunk.size() < 0) {
        asked.remove(chunk.hash());
        gone.add(chunk.hash());
      } else {
        take(chunk);
      }
    }
  }

  private void take(Link.Chunk chunk) {
    if (partialHash.isEmpty()) {
      partialHash = chunk.hash();
      partialSize = chunk.size();
      long held = arrived.values().stream().mapToLong(bytes -> bytes.length).sum();
      MalformedException.require(held + partialSize <= MOST_BYTES, "its game is too large");
    }
    partial.writeBytes(chunk.bytes());
    MalformedException.require(
        chunk.hash().equals(partialHash) && partial.size() <= partialSize, "a blob is garbled");
    if (partial.size() == partialSize) {
      arrived.put(partialHash, partial.toByteArray());
      asked.remove(partialHash);
      partialHash = "";
      partial = new ByteArrayOutputStream();
    }
  }

  void flush() {
    while (!unasked.isEmpty()) {
      List<String> batch = unasked.subList(0, Math.min(Message.MAX_WANTED, unasked.size()));
      link.send(new Message.Want(List.copyOf(batch)));
      batch.clear();
    }
  }
}
