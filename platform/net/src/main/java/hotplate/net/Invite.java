package hotplate.net;

import hotplate.api.problem.ProblemException;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * All that a guest needs to join. Whoever has it can get in, so {@link #toString} leaves the secret
 * out.
 *
 * @param addresses from 1 to {@link #MAX_ADDRESSES}, each resolved and with a port
 * @param keyHash the host's {@link Listener#keyHash}
 * @param secret {@link #SECRET_BYTES} bytes that the guest shows to be admitted
 */
@SuppressWarnings("ArrayRecordComponent") // Copied in and out, and compared by content.
public record Invite(List<InetSocketAddress> addresses, byte[] keyHash, byte[] secret) {
  public static final int MAX_ADDRESSES = 8;
  public static final int KEY_HASH_BYTES = 32;
  public static final int SECRET_BYTES = 16;

  public Invite {
    addresses = List.copyOf(addresses);
    keyHash = keyHash.clone();
    secret = secret.clone();
    if (addresses.isEmpty()
        || addresses.size() > MAX_ADDRESSES
        || addresses.stream().anyMatch(each -> each.isUnresolved() || each.getPort() == 0)) {
      throw new IllegalArgumentException(
          "an invite needs 1 to " + MAX_ADDRESSES + " addresses with ports, not " + addresses);
    }
    requireLength("key hash", keyHash, KEY_HASH_BYTES);
    requireLength("secret", secret, SECRET_BYTES);
  }

  private static void requireLength(String name, byte[] bytes, int length) {
    if (bytes.length != length) {
      throw new IllegalArgumentException(
          "the " + name + " has " + bytes.length + " bytes, and must have " + length);
    }
  }

  /** A secret that nobody can guess. */
  public static byte[] newSecret() {
    var secret = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(secret);
    return secret;
  }

  /**
   * Reads what {@link #text} wrote. Letter case, line breaks, quotes and the rest of a message
   * around it do not matter.
   *
   * @throws ProblemException if it is no invite, is incomplete or altered, or needs a newer version
   */
  public static Invite parse(String text) {
    return InviteText.read(text);
  }

  /** One word of letters, digits and a hyphen, which starts with {@code hotplate1-}. */
  public String text() {
    return InviteText.write(this);
  }

  @Override
  public byte[] keyHash() {
    return keyHash.clone();
  }

  @Override
  public byte[] secret() {
    return secret.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Invite that
        && addresses.equals(that.addresses)
        && Arrays.equals(keyHash, that.keyHash)
        && MessageDigest.isEqual(secret, that.secret);
  }

  @Override
  public int hashCode() {
    return Objects.hash(addresses, Arrays.hashCode(keyHash));
  }

  @Override
  public String toString() {
    return "Invite" + addresses.stream().map(Addresses::text).toList();
  }
}
