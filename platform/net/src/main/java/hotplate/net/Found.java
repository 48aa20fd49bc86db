package hotplate.net;

import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A game on the local network. Anyone there can announce anything, so it proves nothing about who
 * hosts.
 */
@SuppressWarnings("ArrayRecordComponent") // Copied in and out, and compared by content.
public record Found(Announcement announcement, List<InetSocketAddress> addresses, byte[] keyHash) {
  public Found {
    addresses = List.copyOf(addresses);
    keyHash = keyHash.clone();
  }

  @Override
  public byte[] keyHash() {
    return keyHash.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Found that
        && announcement.equals(that.announcement)
        && addresses.equals(that.addresses)
        && Arrays.equals(keyHash, that.keyHash);
  }

  @Override
  public int hashCode() {
    return Objects.hash(announcement, addresses, Arrays.hashCode(keyHash));
  }
}
